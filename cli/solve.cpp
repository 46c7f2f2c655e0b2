#include <fmt/format.h>

#include <stdexcept>

#include "notation/text.hpp"
#include "options.hpp"
#include "output_file.hpp"
#include "progress.hpp"
#include "stream/listing.hpp"

namespace hanoi::cli {
namespace {

// In the order of Method.
std::vector<std::string> method_names() { return {"recursive", "ruler", "bits", "pairs", "pivot"}; }

std::optional<Method> method_of(const Arguments& arguments) {
  if (!arguments.has("method")) return std::nullopt;
  return static_cast<Method>(choice_of(arguments, "method", method_names()));
}

Shard shard_of(const Arguments& arguments) {
  const std::string text = arguments.get("shard").value_or("1/1");
  if (const auto parts = split(text, '/'); parts.size() == 2) {
    Shard shard{Number::parse(parts[0]), Number::parse(parts[1])};
    if (shard.index >= 1 && shard.index <= shard.count) return shard;
  }
  throw std::invalid_argument(
      fmt::format("there is no shard {}: write I/M, with I from 1 to M", quote(text)));
}

void write_with_progress(const Listing& listing, Output& output) {
  output.expect([&] { return listing.size(); });
  if (!Progress::wanted(output)) return listing.write(output);
  Progress progress(listing.size());
  output.on_progress = [&](std::uint64_t bytes) { progress.update(bytes); };
  listing.write(output);
  output.on_progress = nullptr;
}

Status run_solve(const Arguments& arguments, Output& output) {
  const auto [puzzle, labels] = puzzle_of(arguments);
  const Format format = format_of(arguments, labels, puzzle.rules);
  const Solution solution(puzzle);
  const Range range = range_of(arguments, solution);
  const Listing listing(solution, format, range.first, range.last, shard_of(arguments),
                        method_of(arguments));
  if (const std::string path = arguments.get("output").value_or("-"); path == "-") {
    write_with_progress(listing, output);
  } else {
    OutputFile file(path);
    Output file_output(file.descriptor(), quote(path));
    write_with_progress(listing, file_output);
    file.commit();
  }
  if (format.name == "text") warn_if_presumed(solution);
  return Status::yes;
}

}  // namespace

Command solve_command() {
  return {
      "solve",
      {"N"},
      "Print the moves",
      "It starts at any step without making the earlier moves. Shards, joined in order, equal "
      "the whole output byte for byte.",
      "hanoi solve 64 --first 2^63 --last 2^63+2 --format csv",
      with_puzzle_options(
          {format_option(),
           first_option(),
           last_option(),
           {"shard", "I/M", "Only part I of M, from 1"},
           {"method", "M", "How to compute a classic tower: " + one_of(method_names()),
            method_names()},
           {"output", "FILE", "Write to a file, which is replaced only when complete", {}, 'o'}}),
      run_solve};
}

}  // namespace hanoi::cli
