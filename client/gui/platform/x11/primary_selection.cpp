#include "client/gui/platform/x11/primary_selection.hpp"

#include <X11/Xatom.h>

#include <array>
#include <utility>

namespace catfish::gui::x11 {
namespace {

/// Answers another program that pastes our primary selection.
void send_selection(const XSelectionRequestEvent& request, const std::string& text) {
  const Atom utf8 = atom("UTF8_STRING");
  const std::array targets = {atom("TARGETS"), utf8};
  const bool wants_targets = request.target == targets[0];
  const Atom property = wants_targets || request.target == utf8 ? request.property : None;
  if (wants_targets) {
    XChangeProperty(display(), request.requestor, property, XA_ATOM, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(targets.data()), targets.size());
  } else if (property != None) {
    XChangeProperty(display(), request.requestor, property, utf8, 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(text.data()),
                    static_cast<int>(text.size()));
  }
  XEvent reply{.xselection = {.type = SelectionNotify,
                              .requestor = request.requestor,
                              .selection = request.selection,
                              .target = request.target,
                              .property = property,
                              .time = request.time}};
  XSendEvent(display(), request.requestor, False, NoEventMask, &reply);
}

}  // namespace

void PrimarySelection::ask() {
  awaits_answer_ = true;
  XConvertSelection(display(), XA_PRIMARY, atom("UTF8_STRING"), XA_PRIMARY, window_, CurrentTime);
}

void PrimarySelection::offer(const std::string& text) {
  offered_ = text;
  XSetSelectionOwner(display(), XA_PRIMARY, window_, CurrentTime);
}

void PrimarySelection::read(const XEvent& event, std::vector<Input>& inputs) {
  if (event.type == SelectionRequest) send_selection(event.xselectionrequest, offered_);
  if (event.type == SelectionNotify && std::exchange(awaits_answer_, false) &&
      event.xselection.property != None) {
    const std::vector bytes = read_property<char>(window_, "PRIMARY");
    inputs.emplace_back(input::Pasted{{bytes.begin(), bytes.end()}});
  }
}

}  // namespace catfish::gui::x11
