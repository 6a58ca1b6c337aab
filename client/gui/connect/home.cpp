#include <utility>

#include "client/gui/art/art.hpp"
#include "client/gui/connect/join_panel.hpp"
#include "client/gui/screens/page.hpp"
#include "client/gui/screens/pickers.hpp"
#include "client/gui/screens/pictures.hpp"
#include "common/text/utf8.hpp"

namespace catfish::gui {
namespace {

void show_title(Canvas& canvas, Rect band) {
  const TextStyle style{56, theme::kPaper, Align::Centre, true};
  const std::string title = tr("Cat Fishing");
  const Point centre = band.centre() - Point{0, 4};
  canvas.text(title, centre + Point{0, 4}, {style.size, theme::kShadow, style.align, true});
  canvas.text(title, centre, style);
  const float reach = canvas.text_width(title, style) / 2 + 60;
  for (const float side : {-1.F, 1.F}) {
    canvas.picture(art::fish(), Rect::around(centre + Point{side * reach, 4}, {72, 48}),
                   {.degrees = side * 14, .scale = {-side, 1}});
  }
}

/// A large button with its label under a picture.
class Tile {
 public:
  Tile(Ui& ui, Rect rect, const std::string& label, Action action, bool is_main = false)
      : canvas_(&ui.canvas()), scale_(std::min(rect.width / 290, 1.F)) {
    canvas_->fill(rect.moved({0, 5}), theme::kShadow, theme::kRadius);
    row_button(ui, rect, label, std::move(action), is_main ? theme::kGoldfish : theme::kPaper);
    rect = rect.inset(10, 8);
    write(*canvas_, label, rect.cut_bottom(40), {26, theme::kInk, Align::Centre, true});
    ground_ = {rect.centre().x, rect.bottom() - (1 - scale_) * 50};
  }

  /// Draws a square picture whose bottom edge has its middle at `foot`, measured from the middle of
  /// the ground. Both shrink with a narrow tile.
  void stand(const Picture& picture, Point foot, float side) const {
    const Point at = ground_ + foot * scale_;
    side *= scale_;
    canvas_->picture(picture, {at.x - side / 2, at.y - side, side, side}, {});
  }

 private:
  Canvas* canvas_;
  float scale_;
  Point ground_;
};

class HomeScreen final : public Screen {
 public:
  using Screen::Screen;

  /// The end of a class clears the name while this screen may be up.
  void advance(Time /*now*/) override {
    const std::string& name = context().settings.name;
    if (std::exchange(known_name_, name) != name && name != text::trim(name_.text())) {
      name_.set_text(player_name(context().settings));
    }
  }

  void show(Ui& ui) override {
    Canvas& canvas = ui.canvas();
    canvas.picture(art::pond(), canvas.bounds(), {});
    Rect room =
        Rect::around(canvas.bounds().centre(), {std::min(canvas.size().width - 40, 1080.F), 684});
    const Rect title = room.cut_top(88, 4);
    if (context().app.has_chinese_font) {
      show_title(canvas, title);
    } else {
      pill(canvas, title.centre(), title.width,
           "No Chinese font was found. To see Chinese, install fonts-wqy-microhei.",
           {theme::kSmallText, theme::kPaper}, theme::kDeepWater);
    }
    const Rect tiles = room.cut_top(208, 14);
    const Rect left = room.cut_left(tiles.column(0, 3, 14).width, 14);
    for (const Rect paper : {left, room}) panel(canvas, paper);
    show_player(ui, left.inset(16, 14));
    show_tiles(ui, tiles);
    join_.show(ui, room.inset(16, 14));
  }

 private:
  void show_tiles(Ui& ui, Rect row) const {
    using art::Mood;
    const Avatar ours = context().settings.avatar;
    const Avatar theirs = avatar_opposite(ours);
    const auto place = [&](int index) { return row.column(index, 4, 14); };

    const Tile cat(ui, place(0), tr("Play the cat"), context().gives(command::PlayComputer{}));
    cat.stand(art::cat(Avatar::Tiger, Mood::Waiting), {76, 0}, 132);
    cat.stand(art::cat(avatar_of(Level::Cat), Mood::Waiting), {-18, 0}, 112);
    cat.stand(art::cat(Avatar::Kitten, Mood::Waiting), {-94, 0}, 104);

    const Tile host(ui, place(1), tr("Host a game"), context().gives(command::HostGame{}),
                    join_.suggested_server() == nullptr);
    host.stand(art::house(), {38, 0}, 146);
    host.stand(art::cat(ours, Mood::OnTurn), {-66, 0}, 116);

    const Tile two(ui, place(2), tr("Two players here"),
                   context().opens(screen::NewMatch{.for_two_players = true}));
    two.stand(art::computer(), {0, -22}, 124);
    two.stand(art::cat(ours, Mood::Waiting), {-88, 0}, 104);
    two.stand(art::cat(theirs, Mood::Happy), {88, 0}, 104);

    const Tile teach(ui, place(3), tr("Run a class"), context().gives(command::RunClass{}));
    teach.stand(art::sticker(art::Sticker::Trophy), {0, -66}, 88);
    for (const Avatar pupil : {Avatar::Ginger, Avatar::Grey, Avatar::Calico, Avatar::Cream}) {
      teach.stand(art::cat(pupil, Mood::Happy), {static_cast<float>(pupil) * 64 - 96, 0}, 78);
    }
  }

  void show_player(Ui& ui, Rect room) {
    const Rect label = room.cut_top(26, 4);
    if (!name_.text().empty() && text::is_blank(name_.text())) {
      write(ui.canvas(), tr("A name must be visible"), label, {theme::kSmallText, theme::kBerry});
    } else {
      write(ui.canvas(), tr("Your name"), label, kNote);
    }
    text_field(ui, room.cut_top(46, 12), "name", name_,
               {.hint = default_player_name(),
                .on_change = [this] { context().settings.name = text::trim(name_.text()); }});
    pick_avatar(ui, room.cut_top(78, 10), context().settings.avatar, std::nullopt,
                [this](Avatar avatar) { context().settings.avatar = avatar; });
    const Rect pages = room.cut_top(72, 6);
    show_page(ui, pages.column(0, 3, 6), art::Symbol::Question, tr("How to play"),
              screen::HowToPlay{});
    show_page(ui, pages.column(1, 3, 6), art::Symbol::Eye, tr("Replays"), screen::Replays{});
    show_page(ui, pages.column(2, 3, 6), art::Symbol::Gear, tr("Settings"), screen::Settings{});
    button(ui, room.cut_top(40), tr("Queues and stacks"), context().opens(screen::Lesson{}),
           {.text_size = 19});
    if (!context().app.has_chinese_font) return;
    choice(ui, room.cut_bottom(40), "language", {"English", "中文"},
           static_cast<std::size_t>(language()), [this](std::size_t index) {
             context().settings.language = static_cast<Language>(index);
           });
  }

  void show_page(Ui& ui, Rect cell, art::Symbol symbol, const std::string& title,
                 const ScreenId& page) const {
    button(ui, cell, "", context().opens(page), {.id = title});
    cell = cell.inset(3, 6);
    write(ui.canvas(), title, cell.cut_bottom(26), {15, theme::kInk, Align::Centre});
    draw_square(ui.canvas(), art::symbol(symbol, theme::kWater), cell);
  }

  TextBuffer name_{kMaxNameLength, player_name(context().settings)};
  std::string known_name_ = context().settings.name;
  JoinPanel join_{context()};
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::Home& /*id*/) {
  return std::make_unique<HomeScreen>(context);
}

}  // namespace catfish::gui
