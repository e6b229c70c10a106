package rpsls.replay;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Lifecycle.whileAttached;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import org.vaadin.lineawesome.LineAwesomeIcon;
import rpsls.board.Board;
import rpsls.match.Snapshot;
import rpsls.ui.Icon;
import rpsls.ui.Stepper;

/** The real board, with buttons and keys that step or play through a replay. */
final class ReplayPlayer extends Div {

    /** Space is left to a button or link that has the focus. */
    static final String REPLAY_KEY =
            "isGameKey(event) && (/^(Arrow(Left|Right)|Page(Up|Down)|Home|End)$/.test(event.key)"
                    + " || (event.key === ' ' && !event.repeat && !event.target.closest('vaadin-button, a')))";

    private final Replay replay;
    private final Board board = Board.forReplay();
    private final Paragraph remark = new Paragraph();
    private final Stepper playing = new Stepper(this);
    private final Button toggle =
            control("autoplay", LineAwesomeIcon.PLAY_SOLID, () -> setPlaying(!playing.isRunning()));

    ReplayPlayer(Replay replay) {
        this.replay = replay;
        addClassName("player");
        Button index = withId(styled(new Button(say("replay.all")), "pill"), "all-rounds");
        index.addClickListener(click -> {
            setPlaying(false);
            new RoundIndex(replay, this::jumpTo).open();
        });

        board.controls().add(styled(new Span(replay.labels().kind()), "pill"), index);
        board.remarks().add(remark);
        board.ending()
                .add(box(
                        "transport",
                        control("first", LineAwesomeIcon.FAST_BACKWARD_SOLID, () -> press("Home")),
                        control("previous", LineAwesomeIcon.STEP_BACKWARD_SOLID, () -> press("ArrowLeft")),
                        styled(toggle, "primary"),
                        control("next", LineAwesomeIcon.STEP_FORWARD_SOLID, () -> press("ArrowRight")),
                        control("last", LineAwesomeIcon.FAST_FORWARD_SOLID, () -> press("End"))));
        add(board);
        show(1);

        whileAttached(
                this,
                ui -> ui.getElement()
                        .addEventListener(
                                "keydown", event -> press(event.getEventData().getString("event.key")))
                        .addEventData("event.key")
                        .addEventData(REPLAY_KEY + " && event.preventDefault()")
                        .setFilter(REPLAY_KEY));
    }

    private static Button control(String action, LineAwesomeIcon icon, Runnable onClick) {
        Button button = withId(new Button(new Icon(icon), click -> onClick.run()), action);
        button.setAriaLabel(say("replay." + action));
        return button;
    }

    private void press(String key) {
        switch (key) {
            case "ArrowLeft" -> jumpTo(replay.position() - 1);
            case "ArrowRight" -> jumpTo(replay.position() + 1);
            case "PageUp" -> jumpTo(replay.position() - RoundIndex.PAGE);
            case "PageDown" -> jumpTo(replay.position() + RoundIndex.PAGE);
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
        show(replay.position() + 1);
        setPlaying(replay.position() < replay.length());
    }

    private void setPlaying(boolean on) {
        if (on == playing.isRunning()) {
            return;
        }
        if (on) {
            show(replay.position() == replay.length() ? 1 : replay.position());
            playing.start(this::playOn);
        } else {
            playing.stop();
        }
        toggle.setIcon(new Icon(on ? LineAwesomeIcon.PAUSE_SOLID : LineAwesomeIcon.PLAY_SOLID));
        toggle.setAriaLabel(getTranslation(on ? "replay.pause" : "replay.autoplay"));
    }

    private void show(int round) {
        Snapshot snapshot = replay.goTo(round);
        board.show(snapshot, replay.labels().names());
        board.showProgress(say("board.round-of", replay.position(), replay.length()));
        write(remark, replay.labels().names().earlyEnding(snapshot));
    }
}
