#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace catfish {

/// Why a server could not start, for a window to word in its user's language.
enum class StartCause : std::uint8_t {
  Other,
  DamagedStore,
  NewerStore,
  FullDisk,
  ForbiddenFolder,
  FolderInUse,
  Port,
  MissingProgram,
  DamagedKey,
};

class StartFailure : public std::runtime_error {
 public:
  StartFailure(StartCause cause, const std::string& message)
      : std::runtime_error(message), cause_(cause) {}
  StartCause cause() const { return cause_; }

 private:
  StartCause cause_;
};

/// A std::system_error is taken to be about the data folder.
StartCause cause_of(const std::exception& error);

/// With this in its environment, a server that can't start prints failure_line() on stdout, in
/// place of "listening on". Its log would not do, since that can't be written on a full disk.
inline constexpr const char* kReportFailureVariable = "CATFISH_REPORT_FAILURE";

/// "failed CAUSE MESSAGE", with no newline.
std::string failure_line(const std::exception& error);
std::optional<StartFailure> read_failure_line(std::string_view line);

}  // namespace catfish
