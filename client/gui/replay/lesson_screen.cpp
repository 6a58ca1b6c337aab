#include "client/gui/animation/easing.hpp"
#include "client/gui/replay/lesson_board.hpp"
#include "client/gui/replay/lesson_wording.hpp"
#include "client/gui/replay/step_keys.hpp"
#include "client/gui/screens/page.hpp"
#include "client/gui/screens/typed_deal.hpp"

namespace catfish::gui {
namespace {

constexpr Duration kCardSlideLasts{400};

void write_caption_text(Canvas& canvas, const StepCaption& caption, Rect room) {
  for (const float size : {24.F, 21.F, theme::kSmallText}) {
    if (wrapped_height(canvas, caption.text, room.width, {size}) > room.height) continue;
    write_wrapped(canvas, caption.text, room, {size});
    return;
  }
  write_wrapped(canvas, caption.short_text, room, {24});
}

class LessonScreen final : public Screen {
 public:
  using Screen::Screen;

  void advance(Time now) override {
    if (now >= slide_began_at_ + kCardSlideLasts) slides_from_.reset();
  }

  Time next_change(Time now) const override { return slides_from_ ? now : kNever; }

  bool shows_local_play() const override { return !lesson_.is_at_start() && !lesson_.is_at_end(); }

  bool handle(const Input& event, Time now) override {
    if (is_press(event, Key::Escape)) {
      context().give(command::Back{});
    } else if (is_play_key(event)) {
      step_forward(now);
    } else if (const std::optional<std::size_t> pops = prediction_typed(event)) {
      step_forward(now, pops);
    } else {
      return step_by_key(event, step_actions(now));
    }
    return true;
  }

  void show(Ui& ui) override {
    Canvas& canvas = ui.canvas();
    canvas.fill(canvas.bounds(), theme::kDeepWater, 0);
    Rect room = canvas.bounds().inset(12, 8);
    show_header(ui, room.cut_top(42, 8));
    const Rect buttons = room.cut_bottom(48, 8);
    show_caption(ui, room.cut_bottom(122, 8));
    show_buttons(ui, buttons);
    CardSlide slide;
    if (slides_from_) {
      slide = {&*slides_from_, seconds(ui.now() - slide_began_at_) / seconds(kCardSlideLasts)};
    }
    draw_lesson_board(canvas, room, lesson_, notation_, slide);
    if (is_choosing_deal_) show_deal_dialog(ui);
  }

 private:
  bool is_asking() const { return asks_ && lesson_.step().operation == Operation::Dequeue; }

  /// Even of an empty stack one pop is offered, so that there is always a choice.
  std::size_t most_pops_offered() const {
    return std::max<std::size_t>(lesson_.step().stack.size(), 1);
  }

  std::optional<std::size_t> prediction_typed(const Input& event) const {
    const auto* typed = std::get_if<input::Typed>(&event);
    if (typed == nullptr || !is_asking()) return std::nullopt;
    if (typed->character == U'0') return 0;
    const std::optional<std::uint32_t> index = digit_of(event, most_pops_offered());
    if (!index) return std::nullopt;
    return *index + 1;
  }

  void step_forward(Time now, std::optional<std::size_t> prediction = {}) {
    if (!context().settings.reduced_motion) slides_from_ = lesson_.step();
    slide_began_at_ = now;
    prediction ? lesson_.predict(*prediction) : lesson_.forward();
  }

  /// The lesson, for any change but a step forward: only that one has cards that slide.
  Lesson& without_sliding() {
    slides_from_.reset();
    return lesson_;
  }

  StepActions step_actions(Time now) {
    return {.to_start = [this] { without_sliding().go_to_move(0); },
            .back = [this] { without_sliding().back(); },
            .forward = [this, now] { step_forward(now); },
            .to_end = [this] { without_sliding().go_to_end(); }};
  }

  void show_header(Ui& ui, Rect row) {
    button(ui, row.cut_left(96, 16), tr("Back"), context().gives(command::Back{}),
           {.look = Look::Glass, .text_size = 19});
    write(ui.canvas(), tr("Queues and stacks"), row.cut_left(250, 8),
          {26, theme::kPaper, Align::Left, true});
    const Rect another = row.cut_right(160, 12);
    const std::uint32_t move = lesson_.step().move;
    const std::uint32_t moves = lesson_.end().moves();
    write(ui.canvas(), tr("Move {0} of {1}", move, moves), row.cut_left(220, 8),
          {20, theme::kPaper, Align::Right});
    slider(
        ui, row, "moves", static_cast<int>(move), {0, static_cast<int>(moves)},
        [this](int chosen) { without_sliding().go_to_move(static_cast<std::uint32_t>(chosen)); });
    const auto choose_deal = [this, &ui] {
      is_choosing_deal_ = true;
      typed_.select_all();
      ui.focus(TypedDeal::kFieldId);
    };
    button(ui, another, tr("Another deal"), choose_deal, {.look = Look::Glass, .text_size = 19});
  }

  void show_caption(Ui& ui, Rect room) {
    Canvas& canvas = ui.canvas();
    canvas.fill(room, theme::kPaper, theme::kRadius);
    room = room.inset(16, 5);
    Rect title = room.cut_top(40);
    const StepCaption caption = caption_for(lesson_, notation_);
    if (lesson_.prediction()) {
      pill(canvas, title.cut_right(420, 8).centre(), 420, verdict_on_prediction(lesson_),
           {21, theme::kWhite, Align::Centre, true},
           lesson_.was_predicted_right() ? theme::kLily : theme::kBerry);
    } else if (lesson_.end().rules().finish_round && step_moves_no_card()) {
      badge(canvas, title, tr("Java program's end"), theme::kAmber);
    }
    const TextStyle style{.size = 29, .bold = true};
    if (!is_asking()) {
      write(canvas, caption.title, title, style);
      return write_caption_text(canvas, caption, room);
    }
    title.cut_left(write(canvas, caption.title, title, style), 28);
    write(canvas, tr("What happens next?"), title, {29, theme::kBerry, Align::Left, true});
    show_answers(ui, room.inset(0, 9));
  }

  bool step_moves_no_card() const { return lesson_.step().moved.empty(); }

  void show_answers(Ui& ui, Rect row) {
    const auto answer = [&](Rect rect, const std::string& label, std::size_t pops) {
      button(ui, rect, label, [this, pops, now = ui.now()] { step_forward(now, pops); },
             {.text_size = 22, .id = "pops " + std::to_string(pops)});
    };
    answer(row.cut_left(104, 10), tr("Push"), 0);
    const std::size_t most = most_pops_offered();
    const float width = write(ui.canvas(), tr("or pop this many cards:"),
                              Rect(row).cut_left(most > 10 ? 190.F : 260.F), {22});
    row.cut_left(width, 10);
    const float each = std::min(row.width / static_cast<float>(most), 68.F);
    for (std::size_t pops = 1; pops <= most; ++pops) {
      answer(row.cut_left(each - 2, 2), std::to_string(pops), pops);
    }
  }

  void show_buttons(Ui& ui, Rect row) {
    const StepActions actions = step_actions(ui.now());
    const ButtonOptions backwards{
        .look = Look::Glass, .enabled = !lesson_.is_at_start(), .text_size = 19};
    button(ui, row.cut_left(130, 6), tr("Start again"), actions.to_start, backwards);
    button(ui, row.cut_left(130, 6), tr("Step back"), actions.back, backwards);
    button(ui, row.cut_left(190, 6), tr("Step forward"), actions.forward,
           {.look = lesson_.is_at_end() ? Look::Glass : Look::Primary,
            .enabled = !lesson_.is_at_end()});
    button(ui, row.cut_left(130, 18), tr("To the end"), actions.to_end,
           {.look = Look::Glass, .enabled = !lesson_.is_at_end(), .text_size = 19});
    toggle(
        ui, row.cut_right(318), tr(R"(Ask "What happens next?")"), asks_,
        [this] { asks_ = !asks_; }, theme::kPaper);
  }

  void show_deal_dialog(Ui& ui) {
    const Action close = [this] { is_choosing_deal_ = false; };
    Rect room = dialog(ui, {820, 380}, tr("Another deal"), close);
    write(ui.canvas(), tr("Type or paste two lines of cards, each from its head to its tail."),
          room.cut_top(28, 6), {19, theme::kFaintInk});
    typed_.show(ui, room.cut_top(196, 6));
    write(ui.canvas(), tr("When is an empty queue noticed?"), room.cut_top(26, 2), kNote);
    choice(ui, room.cut_top(46), "ending",
           {tr("At once, as in the book"), tr("After the round, as in the Java program")},
           finishes_round_ ? 1 : 0, [this](std::size_t index) { finishes_round_ = index == 1; });
    Rect answers = room.cut_bottom(theme::kControlHeight);
    button(ui, answers.cut_left(240), tr("The textbook's deal"),
           [this] { typed_.set_text(deal_text::write_deal(textbook_deal())); });
    const auto open_deal = [this] {
      without_sliding() = Lesson(typed_.written().deal, finishes_round_);
      notation_ = typed_.written().notation;
      is_choosing_deal_ = false;
    };
    answer_row(ui, answers,
               {{tr("Cancel"), close},
                {tr("Show this deal"), open_deal, Look::Primary, typed_.is_readable()}});
  }

  Lesson lesson_{textbook_deal()};
  deal_text::Notation notation_;
  bool asks_ = false;
  std::optional<LessonStep> slides_from_;
  Time slide_began_at_;

  bool is_choosing_deal_ = false;
  // What the dialog holds. It reaches the lesson only when the deal is shown.
  TypedDeal typed_{deal_text::write_deal(textbook_deal())};
  bool finishes_round_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Context context, const screen::Lesson& /*id*/) {
  return std::make_unique<LessonScreen>(context);
}

}  // namespace catfish::gui
