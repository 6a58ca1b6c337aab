#include <utility>

#include "common/text/utf8.hpp"

// clang-format off
#include "client/gui/platform/x11/selections.hpp"
// clang-format on

namespace catfish::gui::x11 {
namespace {

constexpr const char* kAnswerProperty = "CAT_FISHING_PASTE";
// More than any field holds.
constexpr std::size_t kLongestPaste = 1 << 20;

Atom atom_of(Selection selection) {
  return selection == Selection::Primary ? XA_PRIMARY : atom("CLIPBOARD");
}

std::string from_latin_1(const std::string& bytes) {
  std::u32string letters;
  for (const char byte : bytes) letters += static_cast<unsigned char>(byte);
  return text::encode(letters);
}

std::string to_latin_1(const std::string& utf8) {
  std::string bytes;
  for (const char32_t letter : text::decode(utf8))
    bytes += letter < 256 ? static_cast<char>(letter) : '?';
  return bytes;
}

}  // namespace

Selections::Selections() : owning_window_(create_unseen_window(root(), 1)) {}

Selections::~Selections() {
  stop_asking();
  XDestroyWindow(display(), owning_window_);
}

void Selections::ask_for(Selection selection) {
  stop_asking();
  asking_window_ = create_unseen_window(owning_window_, 1);
  XSelectInput(display(), asking_window_, PropertyChangeMask);
  XConvertSelection(display(), atom_of(selection), atom("UTF8_STRING"), atom(kAnswerProperty),
                    asking_window_, CurrentTime);
}

void Selections::stop_asking() {
  // The window is left to go with its parent: an owner that answers to a lost window may crash.
  asking_window_ = None;
  in_pieces_ = false;
  received_.clear();
}

void Selections::offer(Selection selection, const std::string& text) {
  offered_[atom_of(selection)] = text;
  XSetSelectionOwner(display(), atom_of(selection), owning_window_, CurrentTime);
}

std::optional<std::string> Selections::read(const XEvent& event) {
  if (event.type == SelectionRequest) answer(event.xselectionrequest);
  if (!is_asking() || event.xany.window != asking_window_) return std::nullopt;
  if (event.type == SelectionNotify) return read_answer(event.xselection);
  const bool is_piece =
      in_pieces_ && event.type == PropertyNotify && event.xproperty.state == PropertyNewValue;
  return is_piece ? read_piece() : std::nullopt;
}

void Selections::answer(const XSelectionRequestEvent& request) {
  const Atom utf8 = atom("UTF8_STRING");
  const std::string& text = offered_[request.selection];
  Atom property = request.property != None ? request.property : request.target;
  if (request.target == atom("TARGETS")) {
    write_numbers(request.requestor, property, XA_ATOM,
                  {static_cast<long>(request.target), static_cast<long>(utf8), XA_STRING});
  } else if (request.target == utf8 || request.target == atom("TEXT")) {
    write_bytes(request.requestor, property, utf8, text);
  } else if (request.target == XA_STRING) {
    write_bytes(request.requestor, property, XA_STRING, to_latin_1(text));
  } else {
    property = None;
  }
  XEvent reply{.xselection = {.type = SelectionNotify,
                              .requestor = request.requestor,
                              .selection = request.selection,
                              .target = request.target,
                              .property = property,
                              .time = request.time}};
  XSendEvent(display(), request.requestor, False, NoEventMask, &reply);
}

std::optional<std::string> Selections::read_answer(const XSelectionEvent& answer) {
  in_latin_1_ = answer.target == XA_STRING;
  if (answer.property == None) {
    if (in_latin_1_) {
      stop_asking();
    } else {
      XConvertSelection(display(), answer.selection, XA_STRING, atom(kAnswerProperty),
                        asking_window_, CurrentTime);
    }
    return std::nullopt;
  }
  // A long text is announced by a property of type INCR, and deleting that asks for the first
  // piece.
  in_pieces_ = type_of(asking_window_, kAnswerProperty) == atom("INCR");
  if (!in_pieces_) return read_piece();
  XDeleteProperty(display(), asking_window_, atom(kAnswerProperty));
  return std::nullopt;
}

std::optional<std::string> Selections::read_piece() {
  const std::string piece = read_bytes(asking_window_, kAnswerProperty);
  XDeleteProperty(display(), asking_window_, atom(kAnswerProperty));
  if (received_.size() < kLongestPaste) received_ += piece;
  if (in_pieces_ && !piece.empty()) return std::nullopt;
  std::string whole = in_latin_1_ ? from_latin_1(received_) : std::move(received_);
  stop_asking();
  return whole;
}

}  // namespace catfish::gui::x11
