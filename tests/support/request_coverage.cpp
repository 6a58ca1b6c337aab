#include "tests/support/request_coverage.hpp"

namespace catfish::testing {

std::vector<std::string> kinds_missing_from(const AcceptedKinds& accepted,
                                            const google::protobuf::Descriptor& kinds) {
  std::vector<std::string> missing;
  for (int index = 0; index < kinds.field_count(); ++index) {
    if (!accepted.contains(kinds.field(index)->number())) {
      missing.emplace_back(kinds.field(index)->name());
    }
  }
  return missing;
}

void AcceptanceTracker::on_message(const v1::ServerMessage& message) {
  // A refusal doesn't say which request of its kind it means, so none of them counts.
  if (message.has_refusal()) std::erase(unproven_, static_cast<int>(message.refusal().request()));
  while (message.has_pong() && !unproven_.empty()) {
    const int kind = unproven_.front();
    unproven_.pop_front();
    accepted_->insert(kind);
    if (kind == v1::ClientMessage::kPing) break;
  }
}

}  // namespace catfish::testing
