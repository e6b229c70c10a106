package rpsls.replay;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Lifecycle.whileAttached;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.shared.Registration;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.board.Board;
import rpsls.board.ForecastPanel;
import rpsls.match.Snapshot;
import rpsls.rules.Score;
import rpsls.ui.Icon;
import rpsls.ui.LightButton;
import rpsls.ui.Stepper;

/** The real board, with buttons and keys that step or play through a replay. */
final class ReplayPlayer extends Div {

    /** Space is left to a button or link that has the focus. */
    static final String REPLAY_KEY =
            "isGameKey(event) && (/^(Arrow(Left|Right)|Page(Up|Down)|Home|End)$/.test(event.key)"
                    + " || (event.key === ' ' && !event.repeat && !event.target.closest('vaadin-button, a')))";

    private final Replay replay;
    private final Replays replays;
    private final Board board = new Board(thrown -> {}) {
        @Override
        protected boolean isOver(Snapshot snapshot) {
            return true;
        }
    };
    private final Paragraph remark = new Paragraph();
    private final ForecastPanel review = new ForecastPanel("review");
    private final Stepper playing = new Stepper(this);
    private final Button toggle =
            control("autoplay", LineAwesomeIcon.PLAY_SOLID, () -> setPlaying(!playing.isRunning()));

    private Score score = Score.START;

    ReplayPlayer(Replay replay, Replays replays) {
        this.replay = replay;
        this.replays = replays;
        addClassName("player");
        LightButton index = new LightButton("all-rounds", say("replay.all"), () -> {
            setPlaying(false);
            new RoundIndex(replay, replays, score.rounds(), this::jumpTo).open();
        });
        board.controls().add(styled(new Span(replay.labels().kind()), "pill"), styled(index, "pill"));
        board.remarks().add(remark);
        Div transport = box(
                "transport",
                control("first", LineAwesomeIcon.FAST_BACKWARD_SOLID, () -> press("Home")),
                control("previous", LineAwesomeIcon.STEP_BACKWARD_SOLID, () -> press("ArrowLeft")),
                styled(toggle, "primary"),
                control("next", LineAwesomeIcon.STEP_FORWARD_SOLID, () -> press("ArrowRight")),
                control("last", LineAwesomeIcon.FAST_FORWARD_SOLID, () -> press("End")));
        board.ending().add(transport);
        add(styled(board, "replay"));
        show(1);
        whileAttached(this, this::listenToKeys);
    }

    private Registration listenToKeys(UI ui) {
        return ui.getElement()
                .addEventListener("keydown", event -> press(event.getEventData().getString("event.key")))
                .addEventData("event.key")
                .addEventData(REPLAY_KEY + " && event.preventDefault()")
                .setFilter(REPLAY_KEY);
    }

    private static Button control(String action, LineAwesomeIcon icon, Runnable onClick) {
        Button button = withId(new Button(new Icon(icon), click -> onClick.run()), action);
        button.setAriaLabel(say("replay." + action));
        return button;
    }

    private void press(String key) {
        switch (key) {
            case "ArrowLeft" -> jumpTo(score.rounds() - 1);
            case "ArrowRight" -> jumpTo(score.rounds() + 1);
            case "PageUp" -> jumpTo(score.rounds() - RoundIndex.PAGE);
            case "PageDown" -> jumpTo(score.rounds() + RoundIndex.PAGE);
            case "Home" -> jumpTo(1);
            case "End" -> jumpTo(replay.length());
            default -> setPlaying(!playing.isRunning());
        }
    }

    private void jumpTo(int round) {
        setPlaying(false);
        show(round);
    }

    private void playOn() {
        show(score.rounds() + 1);
        setPlaying(score.rounds() < replay.length());
    }

    private void setPlaying(boolean on) {
        if (on == playing.isRunning()) {
            return;
        }
        if (on) {
            show(score.rounds() == replay.length() ? 1 : score.rounds());
            playing.start(this::playOn);
        } else {
            playing.stop();
        }
        toggle.setIcon(new Icon(on ? LineAwesomeIcon.PAUSE_SOLID : LineAwesomeIcon.PLAY_SOLID));
        toggle.setAriaLabel(getTranslation(on ? "replay.pause" : "replay.autoplay"));
    }

    private void show(int round) {
        Snapshot snapshot = replays.after(replay, round, score);
        score = snapshot.score();
        board.show(snapshot, replay.labels().names());
        board.showProgress(say("board.round-of", score.rounds(), replay.length()));
        write(remark, replay.labels().names().earlyEnding(snapshot));
        replays.review(replay, score.rounds())
                .ifPresentOrElse(
                        reviewed -> {
                            review.show(reviewed, snapshot.variant());
                            if (review.getParent().isEmpty()) {
                                board.evidence().add(review);
                            }
                        },
                        review::removeFromParent);
    }
}
