// Defaults for libFuzzer and ASan that suit the server's target. The command line and ASAN_OPTIONS
// override them.

#include <string>
#include <vector>

/// One input touches thousands of edges. With that many, the entropic schedule spends more time on
/// its statistics than the server does on the input.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  static std::string flag = "-entropic=0";
  static std::vector<char*> arguments(*argv, *argv + *argc + 1);
  arguments.insert(arguments.begin() + 1, flag.data());
  *argv = arguments.data();
  ++*argc;
  return 0;
}

/// To see where a failing input's memory was allocated and freed, run it again with
/// ASAN_OPTIONS=malloc_context_size=30. The check for use after return is slow at each exception,
/// and so at each refusal; the sanitize preset has it on when it replays the kept inputs.
extern "C" const char* __asan_default_options() {
  return "malloc_context_size=0:quarantine_size_mb=8:detect_stack_use_after_return=0";
}
