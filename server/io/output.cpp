#include "server/io/output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spdlog/details/null_mutex.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include <climits>

namespace catfish::server {
namespace {

class DroppingSink final : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
 protected:
  void sink_it_(const spdlog::details::log_msg& message) override {
    flush_();
    if (dropped_ > 0 || !write(message)) ++dropped_;
  }

  void flush_() override {
    if (dropped_ == 0) return;
    const std::string text =
        std::to_string(dropped_) + " log lines were dropped, because stderr did not take them";
    if (write({"", spdlog::level::warn, text})) dropped_ = 0;
  }

 private:
  bool write(const spdlog::details::log_msg& message) {
    spdlog::memory_buf_t line;
    formatter_->format(message, line);
    return !output_.write({line.data(), line.size()});
  }

  Output output_{STDERR_FILENO};
  std::size_t dropped_ = 0;
};

}  // namespace

// O_NONBLOCK on the inherited descriptor would change it for the shell too. A pipe or a socket that
// polls as writable takes PIPE_BUF bytes at once. A terminal may not, so it is opened anew.
Output::Output(int descriptor) : descriptor_(descriptor) {
  if (const char* terminal = ::ttyname(descriptor)) {
    reopened_ = os::Descriptor(::open(terminal, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
    if (reopened_.is_open()) descriptor_ = reopened_.number();
  }
}

std::error_code Output::write(std::string_view text) {
  for (bool ends_cut_line = is_mid_line_; !text.empty(); ends_cut_line = false) {
    const std::string_view part = ends_cut_line ? "\n" : text.substr(0, PIPE_BUF);
    pollfd writable{descriptor_, POLLOUT, 0};
    if (::poll(&writable, 1, 0) != 1) return {EAGAIN, std::generic_category()};
    const ssize_t written = ::write(descriptor_, part.data(), part.size());
    if (written <= 0) return {errno, std::generic_category()};
    is_mid_line_ = part[static_cast<std::size_t>(written) - 1] != '\n';
    if (!ends_cut_line) text.remove_prefix(static_cast<std::size_t>(written));
  }
  return {};
}

void start_log(const std::string& level) {
  spdlog::set_default_logger(
      std::make_shared<spdlog::logger>("server", std::make_shared<DroppingSink>()));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S %l: %v");
  spdlog::set_level(spdlog::level::from_str(level));
}

}  // namespace catfish::server
