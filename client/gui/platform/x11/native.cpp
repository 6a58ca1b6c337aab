#include <algorithm>
#include <array>
#include <bitset>
#include <charconv>
#include <clocale>
#include <cstdlib>
#include <span>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "client/gui/platform/native.hpp"
#include "common/text/utf8.hpp"

// These come last, because Xlib defines macros such as None.
#include <GL/glx.h>
#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xrandr.h>

namespace catfish::gui {
namespace {

constexpr const char* kFullScreen = "_NET_WM_STATE_FULLSCREEN";
constexpr const char* kFullWidth = "_NET_WM_STATE_MAXIMIZED_HORZ";
constexpr const char* kFullHeight = "_NET_WM_STATE_MAXIMIZED_VERT";
// Xlib's own input method, which does dead keys and Compose.
constexpr const char* kBuiltInMethod = "@im=none";

struct Free {
  void operator()(void* memory) const { XFree(memory); }
};
template <typename Value>
using Owned = std::unique_ptr<Value, Free>;

/// Our own connection, beside SFML's. It is null if there is no display.
Display* display() {
  // It stays open, because a bare X server resets when its last client leaves.
  static Display* const kDisplay = XOpenDisplay(nullptr);
  return kDisplay;
}

Window root() {
  return XDefaultRootWindow(display());
}

Atom atom(const char* name) {
  return XInternAtom(display(), name, False);
}

/// Empty if the property or the window is missing. Xlib hands out items of format 32 as longs.
template <typename Item = long>
std::vector<Item> read_property(Window window, const char* name) {
  constexpr long kMostWords = 1 << 18;
  Atom type = None;
  int format = 0;
  unsigned long count = 0;
  unsigned long left = 0;
  unsigned char* data = nullptr;
  XGetWindowProperty(display(), window, atom(name), 0, kMostWords, False, AnyPropertyType, &type,
                     &format, &count, &left, &data);
  const Owned<Item> items(reinterpret_cast<Item*>(data));
  if (!items || format != (sizeof(Item) == 1 ? 8 : 32)) return {};
  return {items.get(), items.get() + count};
}

bool lists(Window window, const char* property, const char* name) {
  return std::ranges::count(read_property<Atom>(window, property), atom(name)) > 0;
}

bool manager_supports(const char* hint) {
  // A manager that died leaves its properties on the root, but its own window is gone.
  const std::vector check = read_property<Window>(root(), "_NET_SUPPORTING_WM_CHECK");
  return !check.empty() && read_property<Window>(check[0], "_NET_SUPPORTING_WM_CHECK") == check &&
         lists(root(), "_NET_SUPPORTED", hint);
}

bool has_state(Window window, const char* state) {
  return manager_supports(state) && lists(window, "_NET_WM_STATE", state);
}

void ask_for_state(Window window, bool on, Atom state, Atom second_state = None) {
  constexpr long kFromApplication = 1;
  XEvent event{.xclient = {.type = ClientMessage,
                           .window = window,
                           .message_type = atom("_NET_WM_STATE"),
                           .format = 32,
                           .data = {.l = {on ? 1 : 0, static_cast<long>(state),
                                          static_cast<long>(second_state), kFromApplication}}}};
  XSendEvent(display(), root(), False, SubstructureNotifyMask | SubstructureRedirectMask, &event);
  XFlush(display());
}

/// Relative to the window's parent.
Area area_of(Window window) {
  XWindowAttributes attributes{};
  XGetWindowAttributes(display(), window, &attributes);
  return {attributes.x, attributes.y, attributes.width, attributes.height};
}

void move_window(Window window, Area area) {
  XMoveResizeWindow(display(), window, area.x, area.y, static_cast<unsigned>(area.width),
                    static_cast<unsigned>(area.height));
  XSync(display(), False);
}

Window focused_window() {
  Window focused = None;
  int revert_to = 0;
  XGetInputFocus(display(), &focused, &revert_to);
  return focused;
}

Window create_invisible_child(Window parent) {
  const Window child =
      XCreateWindow(display(), parent, -1, -1, 1, 1, 0, 0, InputOnly, nullptr, 0, nullptr);
  XMapWindow(display(), child);
  return child;
}

bool has_opengl() {
  if (glXQueryExtension(display(), nullptr, nullptr) == False) return false;
  std::array<int, 3> wanted = {GLX_RGBA, GLX_DOUBLEBUFFER, None};
  const Owned<XVisualInfo> visual(
      glXChooseVisual(display(), XDefaultScreen(display()), wanted.data()));
  GLXContext context = visual ? glXCreateContext(display(), visual.get(), nullptr, True) : nullptr;
  if (context != nullptr) glXDestroyContext(display(), context);
  return context != nullptr;
}

/// Without RANDR 1.5, the whole screen counts as one monitor.
std::vector<Area> monitor_areas() {
  std::vector<Area> areas;
  int major = 0;
  int minor = 0;
  if (XRRQueryExtension(display(), &major, &minor) != False &&
      XRRQueryVersion(display(), &major, &minor) != 0 &&
      std::pair(major, minor) >= std::pair(1, 5)) {
    int count = 0;
    XRRMonitorInfo* monitors = XRRGetMonitors(display(), root(), True, &count);
    for (const XRRMonitorInfo& one :
         std::span(monitors, static_cast<std::size_t>(std::max(count, 0)))) {
      if (one.width <= 0 || one.height <= 0) continue;
      areas.insert(one.primary != False ? areas.begin() : areas.end(),
                   {one.x, one.y, one.width, one.height});
    }
    XRRFreeMonitors(monitors);
  }
  if (areas.empty()) areas.push_back(area_of(root()));
  return areas;
}

Area without_panels(Area monitor) {
  const std::vector<long> work = read_property(root(), "_NET_WORKAREA");
  if (work.size() < 4 || !manager_supports("_NET_WORKAREA")) return monitor;
  const Area usable = overlap_of(monitor, {static_cast<int>(work[0]), static_cast<int>(work[1]),
                                           static_cast<int>(work[2]), static_cast<int>(work[3])});
  // There is one work area for all monitors, and some managers leave the further ones out of it.
  return usable.width > monitor.width / 2 && usable.height > monitor.height / 2 ? usable : monitor;
}

double desktop_scale() {
  constexpr int kOrdinaryDpi = 96;
  const char* setting = XGetDefault(display(), "Xft", "dpi");
  const std::string_view digits = setting != nullptr ? setting : "";
  int dpi = kOrdinaryDpi;
  std::from_chars(digits.data(), digits.data() + digits.size(), dpi);
  return std::clamp(static_cast<double>(dpi) / kOrdinaryDpi, 1.0, 8.0);
}

/// XMODIFIERS as the user set it.
const std::string& users_input_method() {
  const char* modifiers = std::getenv("XMODIFIERS");
  static const std::string kModifiers = modifiers != nullptr ? modifiers : "";
  return kModifiers;
}

/// The Latin letter on a key: in the layout in use, or in another that is set up, or on a US
/// keyboard.
char letter_on(const XKeyEvent& event) {
  const int in_use = XkbGroupForCoreState(event.state);
  for (const int group : {in_use, 0, 1, 2, 3}) {
    const KeySym symbol =
        XkbKeycodeToKeysym(display(), static_cast<KeyCode>(event.keycode), group, 0);
    if (symbol != NoSymbol && symbol <= XK_asciitilde) return static_cast<char>(symbol);
  }
  switch (event.keycode) {
    case 38: return 'a';
    case 53: return 'x';
    case 54: return 'c';
    case 55: return 'v';
    default: return 0;
  }
}

std::optional<Key> key_of(XKeyEvent& event) {
  KeySym symbol = NoSymbol;
  XLookupString(&event, nullptr, 0, &symbol, nullptr);
  // The keypad's Home, arrows, Page Up, Page Down and End are numbered in the order of the others.
  if (symbol >= XK_KP_Home && symbol <= XK_KP_End) symbol -= XK_KP_Home - XK_Home;
  const bool control = (event.state & ControlMask) != 0;
  const bool shift = (event.state & ShiftMask) != 0;
  switch (symbol) {
    case XK_space: return Key::Space;
    case XK_Return:
    case XK_KP_Enter: return Key::Enter;
    case XK_Escape: return Key::Escape;
    case XK_Tab:
    case XK_ISO_Left_Tab: return Key::Tab;
    case XK_Left: return Key::Left;
    case XK_Right: return Key::Right;
    case XK_Up: return Key::Up;
    case XK_Down: return Key::Down;
    case XK_Home: return Key::Home;
    case XK_End: return Key::End;
    case XK_Page_Up: return Key::PageUp;
    case XK_Page_Down: return Key::PageDown;
    case XK_BackSpace: return Key::Backspace;
    case XK_Delete:
    case XK_KP_Delete: return shift ? Key::Cut : Key::Delete;
    case XK_Insert:
    case XK_KP_Insert: return shortcut_of_insert(control, shift);
    case XK_F1: return Key::F1;
    case XK_F11: return Key::F11;
    default: return control ? shortcut_of(letter_on(event)) : std::nullopt;
  }
}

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

/// SFML 2.5 can't talk to an input method, and later versions can't turn it off or hold back the
/// keys that it takes. So while a field is typed in, a child of the window has the keyboard.
class InputMethod {
 public:
  explicit InputMethod(Window window)
      : window_(window),
        keys_(create_invisible_child(window)),
        caret_(create_invisible_child(window)) {
    XSelectInput(display(), keys_, KeyPressMask | KeyReleaseMask);
    // A held key then repeats its press, with no releases between.
    XkbSetDetectableAutoRepeat(display(), True, nullptr);
    open(users_input_method().empty() ? kBuiltInMethod : users_input_method().c_str());
    if (context_ == nullptr) open(kBuiltInMethod);
  }

  ~InputMethod() {
    if (context_ != nullptr) XDestroyIC(context_);
    if (method_ != nullptr) XCloseIM(method_);
  }

  InputMethod(const InputMethod&) = delete;
  InputMethod& operator=(const InputMethod&) = delete;

  bool has_focus() const { return focused_window() == keys_; }

  void type_in(std::optional<Rect> field) {
    if (std::exchange(method_quit_, false)) open(kBuiltInMethod);
    if (std::exchange(field_, field) == field) return;
    if (field) {
      XMoveWindow(display(), caret_, static_cast<int>(field->x), static_cast<int>(field->bottom()));
    }
    move_focus();
  }

  /// Returns whether the event was for the input method.
  bool read(XEvent& event, std::vector<Input>& inputs) {
    if (event.type == FocusIn || event.type == FocusOut) {
      held_.reset();
      move_focus();
    }
    if (event.type == MappingNotify) XRefreshKeyboardMapping(&event.xmapping);
    const bool is_key = event.type == KeyPress || event.type == KeyRelease;
    // What the input method hands back is addressed to the caret's window instead.
    if (is_key && event.xkey.window == keys_) {
      held_[event.xkey.keycode] = event.type == KeyPress;
      if (const auto released = event.type == KeyRelease ? key_of(event.xkey) : std::nullopt) {
        inputs.emplace_back(input::KeyUp{*released});
      }
      event.xkey.window = caret_;
    }
    if (XFilterEvent(&event, None) != False) return true;
    if (event.type == KeyPress) read_press(event.xkey, inputs);
    return is_key;
  }

 private:
  void open(const char* modifiers) {
    if (method_ != nullptr) XCloseIM(method_);
    XSetLocaleModifiers(modifiers);
    method_ = XOpenIM(display(), nullptr, nullptr, nullptr);
    if (method_ == nullptr) return;
    // If the input method quits, Xlib destroys its objects, and we must not use them again.
    XIMCallback on_quit{reinterpret_cast<XPointer>(this), [](XIM, XPointer data, XPointer) {
                          auto* self = reinterpret_cast<InputMethod*>(data);
                          self->method_ = nullptr;
                          self->context_ = nullptr;
                          self->method_quit_ = true;
                        }};
    XSetIMValues(method_, XNDestroyCallback, &on_quit, nullptr);
    context_ = XCreateIC(method_, XNInputStyle, XIMPreeditNothing | XIMStatusNothing,
                         XNClientWindow, caret_, XNFocusWindow, caret_, nullptr);
    move_focus();
  }

  void move_focus() {
    const Window focused = focused_window();
    const bool is_ours = focused == window_ || focused == keys_;
    const Window wanted = field_ ? keys_ : window_;
    if (context_ != nullptr) (is_ours && field_ ? XSetICFocus : XUnsetICFocus)(context_);
    if (is_ours && focused != wanted) {
      XSetInputFocus(display(), wanted, RevertToParent, CurrentTime);
    }
    XFlush(display());
  }

  void read_press(XKeyEvent& event, std::vector<Input>& inputs) {
    // Text that the input method has composed comes with no key code.
    const bool is_composed = event.keycode == 0;
    if (const std::optional<Key> key = is_composed ? std::nullopt : key_of(event)) {
      inputs.emplace_back(input::KeyDown{*key, (event.state & ShiftMask) != 0});
      // The release may have come while the input method had the press.
      if (!held_[event.keycode]) inputs.emplace_back(input::KeyUp{*key});
    }
    if (context_ == nullptr || (!is_composed && (event.state & ControlMask) != 0)) return;
    std::array<char, 2048> bytes{};
    int status = 0;
    const int size =
        Xutf8LookupString(context_, &event, bytes.data(), bytes.size(), nullptr, &status);
    if (status != XLookupChars && status != XLookupBoth) return;
    for (const char32_t letter : text::decode({bytes.data(), static_cast<std::size_t>(size)})) {
      if (!text::is_control(letter)) inputs.emplace_back(input::Typed{letter});
    }
  }

  Window window_;
  Window keys_;
  Window caret_;  ///< The input method shows its candidates beside this window.
  XIM method_ = nullptr;
  XIC context_ = nullptr;
  bool method_quit_ = false;
  std::optional<Rect> field_;
  std::bitset<256> held_;  ///< By key code.
};

void prepare_display() {
  // For input methods Xlib needs a UTF-8 locale, and the user's may not be generated.
  if (std::setlocale(LC_CTYPE, "") == nullptr || MB_CUR_MAX == 1 || XSupportsLocale() == 0) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
  }
  if (display() == nullptr) {
    throw std::runtime_error(
        "there is no display to open a window on. Start it from a desktop, or play from a "
        "terminal with catfish-cli");
  }
  // Xlib's own handler ends the process, though a request may fail only because another program's
  // window has gone.
  XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
  if (!has_opengl()) {
    throw std::runtime_error(
        "this display has no OpenGL (GLX), which the window needs. Turn GLX on in the X server and "
        "install libgl1-mesa-dri, or play from a terminal with catfish-cli");
  }
  // SFML must find no input method, not even Xlib's own: from 2.6 on, a key that one has taken
  // once, such as Enter after a dead key, is never reported again.
  users_input_method();
  ::setenv("XMODIFIERS", "@im=absent", 1);
  XSetLocaleModifiers("");
}

Desktop read_desktop() {
  Desktop desktop{.scale = desktop_scale(), .draws_frames = manager_supports("_NET_FRAME_EXTENTS")};
  for (const Area area : monitor_areas()) desktop.monitors.push_back({area, without_panels(area)});
  return desktop;
}

struct NativeWindow::State {
  explicit State(Window id)
      : window(id), selection_window(create_invisible_child(id)), input_method(id) {}

  Window window;
  Window selection_window;  ///< An answer goes to the connection that made the asking window.
  InputMethod input_method;
  std::string primary;
  bool awaits_primary = false;
  /// Where to go back to, while we fill the screen with no manager's help.
  std::optional<Area> area_before_filling;
};

NativeWindow::NativeWindow(sf::WindowHandle window, Area least)
    : state_(std::make_unique<State>(window)) {
  XSelectInput(display(), window,
               ExposureMask | FocusChangeMask | StructureNotifyMask | PropertyChangeMask);
  XSizeHints sizes{.flags = PMinSize, .min_width = least.width, .min_height = least.height};
  XSetWMNormalHints(display(), window, &sizes);
  // SFML gives the program's file name, and `catfish` is also the name of another program.
  std::string name = kWindowClass;
  XClassHint names{name.data(), name.data()};
  XSetClassHint(display(), window, &names);
  // SFML 3 would ask a window manager for the focus even if that has died.
  if (!manager_supports("_NET_ACTIVE_WINDOW")) {
    XSetInputFocus(display(), window, RevertToPointerRoot, CurrentTime);
  }
  XSync(display(), False);
}

NativeWindow::~NativeWindow() = default;

NativeWindow::Events NativeWindow::poll() {
  Events events;
  while (XPending(display()) > 0) {
    XEvent event{};
    XNextEvent(display(), &event);
    // Once the player has typed on, a late paste would land in the wrong place.
    if (event.type == KeyPress) state_->awaits_primary = false;
    if (state_->input_method.read(event, events.inputs)) continue;
    // A desktop's shortcut takes the keyboard for a moment, though the window keeps the focus.
    if (event.type == FocusOut && event.xfocus.mode == NotifyGrab) {
      events.inputs.emplace_back(input::Blurred{});
    }
    if (event.type == Expose) events.exposed = true;
    if (event.type == ConfigureNotify ||
        (event.type == PropertyNotify && event.xproperty.atom == atom("_NET_WM_STATE"))) {
      events.placement_changed = true;
    }
    if (event.type == SelectionRequest) send_selection(event.xselectionrequest, state_->primary);
    if (event.type == SelectionNotify && std::exchange(state_->awaits_primary, false) &&
        event.xselection.property != None) {
      const std::vector bytes = read_property<char>(state_->selection_window, "PRIMARY");
      events.inputs.emplace_back(input::Pasted{{bytes.begin(), bytes.end()}});
    }
  }
  return events;
}

void NativeWindow::type_in(std::optional<Rect> field) {
  state_->input_method.type_in(field);
}

bool NativeWindow::input_method_has_focus() const {
  return state_->input_method.has_focus();
}

void NativeWindow::ask_for_primary() {
  state_->awaits_primary = true;
  XConvertSelection(display(), XA_PRIMARY, atom("UTF8_STRING"), XA_PRIMARY,
                    state_->selection_window, CurrentTime);
}

void NativeWindow::offer_primary(const std::string& text) {
  state_->primary = text;
  XSetSelectionOwner(display(), XA_PRIMARY, state_->selection_window, CurrentTime);
}

void NativeWindow::set_title(const std::string& title) const {
  XChangeProperty(display(), state_->window, atom("_NET_WM_NAME"), atom("UTF8_STRING"), 8,
                  PropModeReplace, reinterpret_cast<const unsigned char*>(title.data()),
                  static_cast<int>(title.size()));
}

void NativeWindow::set_urgent(bool urgent) const {
  if (const Owned<XWMHints> hints{XGetWMHints(display(), state_->window)}) {
    hints->flags = urgent ? hints->flags | XUrgencyHint : hints->flags & ~XUrgencyHint;
    XSetWMHints(display(), state_->window, hints.get());
  }
  // Some desktops heed only the older hint, and some only this one.
  ask_for_state(state_->window, urgent, atom("_NET_WM_STATE_DEMANDS_ATTENTION"));
}

void NativeWindow::maximise() const {
  ask_for_state(state_->window, true, atom(kFullWidth), atom(kFullHeight));
}

bool NativeWindow::is_maximised() const {
  return has_state(state_->window, kFullWidth) && has_state(state_->window, kFullHeight);
}

void NativeWindow::set_full_screen(bool full_screen) {
  std::optional<Area>& before = state_->area_before_filling;
  if (!full_screen && before) {
    move_window(state_->window, *std::exchange(before, std::nullopt));
  } else if (manager_supports(kFullScreen)) {
    ask_for_state(state_->window, full_screen, atom(kFullScreen));
  } else if (full_screen) {
    before = area_of(state_->window);
    XRaiseWindow(display(), state_->window);
    move_window(state_->window, monitor_of(*before, read_desktop()).whole);
  }
}

bool NativeWindow::is_full_screen() const {
  return state_->area_before_filling || has_state(state_->window, kFullScreen);
}

}  // namespace catfish::gui
