#include "client/core/command.hpp"

#include "common/game/overloaded.hpp"

namespace catfish::client {
namespace {

/// Each kind of request has one field of its type in ClientMessage.
void put_request(const google::protobuf::Message& request, v1::ClientMessage& out) {
  const google::protobuf::Descriptor& kinds = *v1::ClientMessage::descriptor();
  for (int index = 0; index < kinds.field_count(); ++index) {
    if (kinds.field(index)->message_type() != request.GetDescriptor()) continue;
    v1::ClientMessage::GetReflection()->MutableMessage(&out, kinds.field(index))->CopyFrom(request);
  }
}

}  // namespace

v1::ClientMessage to_message(const Command& command) {
  using namespace command;
  v1::ClientMessage out;
  std::visit(Overloaded{
                 [&](const google::protobuf::Message& request) { put_request(request, out); },
                 [&](const JoinAndReady& join) { put_request(join.request, out); },
                 [&](Ready) { out.mutable_ready(); },
                 [&](Play play) { out.mutable_play()->set_choice(play.choice); },
                 [&](PickCat pick) { out.mutable_pick_cat()->set_coat(wire::write(pick.avatar)); },
                 [](Retry) {},
                 [](StartAfresh) {},
                 [](AcceptKey) {},
                 [](const UsePassword&) {},
             },
             command);
  return out;
}

}  // namespace catfish::client
