package rpsls.daily.circle;

import static java.util.Objects.requireNonNull;
import static rpsls.ui.Address.urlOf;
import static rpsls.ui.Components.attribute;
import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.guarded;
import static rpsls.ui.Components.linkButton;
import static rpsls.ui.Components.muted;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Components.write;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import rpsls.board.GameWords;
import rpsls.daily.DailyView;
import rpsls.player.Label;
import rpsls.player.Name;
import rpsls.shell.NameField;
import rpsls.ui.CopyableText;
import rpsls.ui.LightButton;
import rpsls.ui.OptionList;
import rpsls.ui.Pager;
import rpsls.ui.PublicAddress;
import rpsls.ui.ShareButton;
import rpsls.ui.TitledDialog;

/** A circle on screen, for its members: the week, the link that lets others in, and looking after it. */
final class CircleBoard extends Div {
    private static final int MOST_WEEKS_BACK = 520;

    /** What a member can ask for. */
    record Actions(
            IntConsumer goWeeksBack,
            Runnable renameSelf,
            Consumer<Optional<Name>> rename,
            Runnable leave,
            Consumer<Label> remove,
            Runnable replaceLink) {}

    private final Actions actions;
    private final PublicAddress address;
    private final H2 title = new H2();
    private final Paragraph size = muted("");
    private final Paragraph winners = withId(new Paragraph(), "winners");
    private final Paragraph key = muted("");
    private final WeekGrid grid = new WeekGrid();
    private final Pager weeks;
    private final ShareButton share = new ShareButton("share-week", say("circle.share"), "");
    private final Div link = box("stack");
    private final LightButton members =
            guarded(new LightButton("circle-members", say("circle.remove-someone"), this::offerMembers));
    private final LightButton rename = new LightButton("rename-circle", say("circle.rename"), this::askForName);
    private final LightButton replaceLink;
    private @Nullable CircleSnapshot shown;

    CircleBoard(Actions actions, NameField name, PublicAddress address) {
        this.actions = actions;
        this.address = address;
        setId("circle");
        addClassNames("page", "narrow");
        weeks = new Pager(
                say("circle.earlier"),
                say("circle.later"),
                way -> actions.goWeeksBack().accept(-way));
        Anchor toPuzzle = withId(linkButton(urlOf(DailyView.class), say("daily.today")), "to-puzzle");
        LightButton save = name.submitButton("save-name", say("action.save"), actions.renameSelf());
        LightButton leave = guarded(new LightButton("leave", say("circle.leave"), actions.leave()));
        replaceLink = guarded(new LightButton("replace-link", say("circle.replace-link"), actions.replaceLink()));
        add(
                box("heading", title, styled(toPuzzle, "pill"), size),
                styled(new Section(winners, grid, key, weeks, share), "card", "circle-week"),
                styled(card(say("circle.invite"), link), "circle-invite"),
                styled(new Section(name, save), "card", "field-and-button"),
                box(
                        "actions",
                        rename,
                        members,
                        replaceLink,
                        leave,
                        linkButton(urlOf(CirclesView.class), say("circle.yours"))));
    }

    void show(CircleSnapshot seen) {
        Circle circle = seen.circle();
        CircleWeek results = seen.results().orElseThrow();
        attribute(this, "data-members", String.valueOf(circle.size()));
        write(title, CircleWords.name(circle));
        write(size, CircleWords.about(results));
        winners.setVisible(!seen.winners().isEmpty());
        write(winners, CircleWords.winners(seen.isWeekOver() ? "circle.won" : "circle.won-last", seen.winners()));
        write(key, say(results.isEarlier() ? "circle.key.earlier" : "circle.key"));
        grid.show(results, seen.week(), seen.today());
        share.offer(CircleWords.toShare(results, seen.week()));
        weeks.show(seen.week().monday().isAfter(seen.today().minusWeeks(MOST_WEEKS_BACK)), seen.isWeekOver());
        rename.setVisible(results.keeper().own());
        members.setVisible(results.keeper().own() && circle.size() > 1);
        replaceLink.setVisible(results.keeper().own());
        if (shown == null) {
            // The link comes first for its maker, and stays there when the first friend joins.
            setClassName("alone", circle.size() == 1);
        }
        if (shown == null || !shown.circle().link().equals(circle.link())) {
            link.removeAll();
            link.add(
                    new CopyableText("circle-link", address.link(urlOf(CircleView.class, circle.link()))),
                    muted(address.reachInWords()));
        }
        shown = seen;
    }

    private void askForName() {
        CircleNameField name = new CircleNameField();
        name.setValue(requireNonNull(shown).circle().name().map(Name::text).orElse(""));
        TitledDialog dialog = TitledDialog.show(say("circle.rename"));
        Runnable save = () ->
                name.submit(given -> dialog.closeThen(() -> actions.rename().accept(given)));
        dialog.add(
                box("stack", name, styled(name.submitButton("save-circle-name", say("action.save"), save), "primary")));
        name.focus();
    }

    private void offerMembers() {
        CircleWeek results = requireNonNull(shown).results().orElseThrow();
        OptionList<Label> others = OptionList.inDialog(
                say("circle.remove-someone"),
                say("circle.remove-whom"),
                results.own().label(),
                actions.remove());
        results.members().stream()
                .filter(member -> !member.own())
                .map(CircleWeek.Member::label)
                .forEach(label -> others.offer(label, "member-" + label.number(), GameWords.label(label)));
    }
}
