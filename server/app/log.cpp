#include "server/app/log.hpp"

#include <spdlog/details/null_mutex.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include "common/os/standard_streams.hpp"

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

  os::NonBlockingOutput output_{os::Stream::Error};
  std::size_t dropped_ = 0;
};

}  // namespace

void start_log(const std::string& level) {
  spdlog::set_default_logger(
      std::make_shared<spdlog::logger>("server", std::make_shared<DroppingSink>()));
  spdlog::set_formatter(std::make_unique<spdlog::pattern_formatter>(
      "%Y-%m-%d %H:%M:%S %l: %v", spdlog::pattern_time_type::local, "\n"));
  spdlog::set_level(spdlog::level::from_str(level));
}

}  // namespace catfish::server
