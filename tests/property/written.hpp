// What a listing writes, by way of a real file.
#pragma once

#include <cstdio>
#include <memory>
#include <string>

#include "read/reading.hpp"
#include "stream/listing.hpp"

namespace hanoi {

// Those whose lines follow from their moves alone.
inline std::vector<std::string> formats_of_moves() {
  std::vector<std::string> names = Format::names();
  std::erase(names, "pddl");
  return names;
}

inline std::string written(const Listing& listing) {
  const std::unique_ptr<FILE, int (*)(FILE*)> file(std::tmpfile(), std::fclose);
  Output output(fileno(file.get()), "a temporary file");
  listing.write(output);
  std::fseek(file.get(), 0, SEEK_END);
  std::string text(static_cast<std::size_t>(std::ftell(file.get())), ' ');
  std::fseek(file.get(), 0, SEEK_SET);
  text.resize(std::fread(text.data(), 1, text.size(), file.get()));
  return text;
}

// The text must outlive them.
inline read::Pieces in_pieces(std::string_view text, std::size_t size) {
  return [text, size]() mutable {
    return std::exchange(text, text.substr(std::min(size, text.size()))).substr(0, size);
  };
}

}  // namespace hanoi
