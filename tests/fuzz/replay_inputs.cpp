// Stands in for libFuzzer in the ordinary tests: runs a target on every file of a folder.

#include <iostream>

#include "common/os/files.hpp"
#include "tests/fuzz/fuzz.hpp"

int main(int argc, char** argv) {
  try {
    const auto files = catfish::os::newest_files(argc == 2 ? argv[1] : "", "");
    for (const std::filesystem::path& file : files) {
      std::cout << file.filename().string() << '\n' << std::flush;
      const std::string input = catfish::os::read_file(file, SIZE_MAX);
      LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
    }
    return files.empty() ? 1 : 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
