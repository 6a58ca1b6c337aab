#include "server/io/cat_thread.hpp"

#include <spdlog/spdlog.h>

#include <system_error>
#include <utility>

namespace catfish::server {

CatThread::~CatThread() {
  if (!thread_.joinable()) return;
  {
    const std::scoped_lock lock(mutex_);
    is_stopping_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

void CatThread::ask(CatQuestion question) {
  try {
    if (!thread_.joinable()) thread_ = std::thread([this] { run(); });
  } catch (const std::system_error& error) {
    spdlog::warn("a cat lays its front card, as it has no thread to choose on: {}", error.what());
    return post_answer(std::move(question), 0);
  }
  {
    const std::scoped_lock lock(mutex_);
    question_ = std::move(question);
  }
  changed_.notify_one();
}

void CatThread::run() {
  for (;;) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return question_ || is_stopping_; });
    if (is_stopping_) return;
    CatQuestion question = *std::exchange(question_, std::nullopt);
    lock.unlock();
    const std::uint32_t choice = question.choose();
    post_answer(std::move(question), choice);
  }
}

void CatThread::post_answer(CatQuestion question, std::uint32_t choice) {
  loop_->post([this, asked = std::move(question), choice] { answered_(asked, choice); });
}

}  // namespace catfish::server
