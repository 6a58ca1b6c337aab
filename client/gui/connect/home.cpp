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

/// A large button with its label under a picture. Returns the point that the picture stands on.
Point show_tile(Ui& ui, Rect tile, const std::string& label, Action action, bool is_main) {
  ui.canvas().fill(tile.moved({0, 5}), theme::kShadow, theme::kRadius);
  row_button(ui, tile, label, std::move(action), is_main ? theme::kGoldfish : theme::kPaper);
  tile = tile.inset(10, 8);
  write(ui.canvas(), label, tile.cut_bottom(40), {26, theme::kInk, Align::Centre, true});
  return {tile.centre().x, tile.bottom()};
}

void stand(Canvas& canvas, const Picture& picture, Point ground, float across, float side) {
  canvas.picture(picture, {ground.x + across - side / 2, ground.y - side, side, side}, {});
}

class HomeScreen final : public Screen {
 public:
  explicit HomeScreen(Context context)
      : context_(context), name_(kMaxNameLength, player_name(context.settings)), join_(context) {}

  void show(Ui& ui) override {
    Canvas& canvas = ui.canvas();
    canvas.picture(art::pond(), canvas.bounds(), {});
    Rect room =
        Rect::around(canvas.bounds().centre(), {std::min(canvas.size().width - 40, 1080.F), 684});
    const Rect title = room.cut_top(88, 4);
    if (context_.app.has_chinese_font) {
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
    show_ways_to_play(ui, tiles);
    join_.show(ui, room.inset(16, 14));
  }

 private:
  void show_ways_to_play(Ui& ui, Rect row) const {
    using art::Mood;
    Canvas& canvas = ui.canvas();
    const Avatar ours = context_.settings.avatar;
    const Avatar theirs = avatar_opposite(ours);

    Point ground = show_tile(ui, row.column(0, 3, 14), tr("Play the cat"),
                             context_.gives(command::PlayComputer{}), false);
    stand(canvas, art::cat(Avatar::Tiger, Mood::Waiting), ground, 76, 132);
    stand(canvas, art::cat(avatar_of(Level::Cat), Mood::Waiting), ground, -18, 112);
    stand(canvas, art::cat(Avatar::Kitten, Mood::Waiting), ground, -94, 104);

    ground = show_tile(ui, row.column(1, 3, 14), tr("Host a game"),
                       context_.gives(command::HostGame{}), join_.suggested_server() == nullptr);
    stand(canvas, art::house(), ground, 38, 146);
    stand(canvas, art::cat(ours, Mood::OnTurn), ground, -66, 116);

    ground = show_tile(ui, row.column(2, 3, 14), tr("Two players here"),
                       context_.opens(screen::NewMatch{.for_two_players = true}), false);
    stand(canvas, art::computer(), ground - Point{0, 22}, 0, 124);
    stand(canvas, art::cat(ours, Mood::Waiting), ground, -88, 104);
    stand(canvas, art::cat(theirs, Mood::Happy), ground, 88, 104);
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
                .on_change = [this] { context_.settings.name = text::trim(name_.text()); }});
    pick_avatar(ui, room.cut_top(78, 26), context_.settings.avatar, std::nullopt,
                [this](Avatar avatar) { context_.settings.avatar = avatar; });
    const Rect pages = room.cut_top(90);
    show_page(ui, pages.column(0, 3, 6), art::Symbol::Question, tr("How to play"),
              screen::HowToPlay{});
    show_page(ui, pages.column(1, 3, 6), art::Symbol::Eye, tr("Replays"), screen::Replays{});
    show_page(ui, pages.column(2, 3, 6), art::Symbol::Gear, tr("Settings"), screen::Settings{});
    if (!context_.app.has_chinese_font) return;
    choice(ui, room.cut_bottom(44), "language", {"English", "中文"},
           static_cast<std::size_t>(language()), [this](std::size_t index) {
             context_.settings.language = static_cast<Language>(index);
           });
  }

  void show_page(Ui& ui, Rect cell, art::Symbol symbol, const std::string& title,
                 const ScreenId& page) const {
    button(ui, cell, "", context_.opens(page), {.id = title});
    cell = cell.inset(3, 10);
    write(ui.canvas(), title, cell.cut_bottom(26, 2), {15, theme::kInk, Align::Centre});
    draw_square(ui.canvas(), art::symbol(symbol, theme::kWater), cell);
  }

  Context context_;
  TextBuffer name_;
  JoinPanel join_;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::Home& /*id*/) {
  return std::make_unique<HomeScreen>(context);
}

}  // namespace catfish::gui
