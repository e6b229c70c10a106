package rpsls.room;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.card;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Components.withId;
import static rpsls.ui.Routes.urlOf;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.UnorderedList;
import com.vaadin.flow.component.textfield.Autocapitalize;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.List;
import rpsls.player.Name;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.room.WrongCodes.AskedIn;
import rpsls.room.WrongCodes.Asker;
import rpsls.rules.Melee;
import rpsls.rules.Slugged;
import rpsls.rules.Variant;
import rpsls.shell.MainLayout;
import rpsls.shell.NameField;
import rpsls.ui.Choices;
import rpsls.ui.Components;
import rpsls.ui.LightButton;

/** Where a room is made, or found by its code. */
@Route(value = "room", layout = MainLayout.class)
@PageTitle("room.title")
public final class RoomsView extends Div {
    /** Far past the limits, so that overlong input gets a message and is not silently cut. */
    private static final int MOST_TYPED = 2000;

    private static final int MOST_LISTED = 20;

    RoomsView(PlayerId player, Players players, Rooms rooms, RoomReader reader) {
        addClassNames("page", "narrow");
        add(
                box("heading", new H2(say("room.heading")), styled(new Paragraph(say("room.about")), "muted")),
                joinCard(player, reader),
                createCard(player, new NameField(player, players), rooms));
        UnorderedList own = withId(styled(new UnorderedList(), "rows"), "your-rooms");
        reader.roomsOf(player).stream()
                .limit(MOST_LISTED)
                .forEach(room -> own.add(new ListItem(Components.row(
                        urlOf(RoomView.class, room.code()),
                        RoomWords.title(room),
                        room.isHostedBy(player) ? say("room.you-host") : "",
                        room.code().spaced(),
                        say("room.players", room.players())))));
        if (own.getElement().getChildCount() > 0) {
            add(card(say("room.yours"), own));
        }
    }

    private static Section joinCard(PlayerId player, RoomReader reader) {
        TextField typed = field("code", say("room.code"), say("room.code.unknown", RoomCode.LENGTH));
        typed.setAutocapitalize(Autocapitalize.CHARACTERS);
        Runnable find = () -> {
            RoomCode code = RoomCode.in(typed.getValue());
            typed.setInvalid(!reader.exists(code, Asker.current(player, AskedIn.LIVE_PAGE)));
            if (!typed.isInvalid()) {
                open(code);
            }
        };
        typed.addKeyPressListener(Key.ENTER, press -> find.run());
        return styled(
                new Section(typed, new LightButton("find-room", say("room.find")).onClick(find)),
                "card",
                "field-and-button");
    }

    private static Section createCard(PlayerId player, NameField name, Rooms rooms) {
        Choices<Melee.Goal> goal = Choices.of("goal", List.of(Melee.Goal.values()), Melee.Goal.WINNER);
        Choices<Variant> variant = Choices.of("weapons", List.of(Variant.values()), Variant.LIZARD_SPOCK);
        Choices<Hosting> hosting = Choices.of("hosting", List.of(Hosting.values()), Hosting.PLAYS);
        TextField question =
                field("question", say("room.question"), say("room.question.too-long", RoomOptions.LONGEST_QUESTION));
        question.setPlaceholder(say("room.question.example"));
        Runnable create = () -> {
            String asked = Name.tidy(question.getValue());
            question.setInvalid(asked.codePointCount(0, asked.length()) > RoomOptions.LONGEST_QUESTION);
            if (question.isInvalid()) {
                question.focus();
            } else {
                name.saveThen(() -> open(rooms.create(
                        player,
                        new RoomOptions(goal.getValue(), variant.getValue(), asked),
                        hosting.getValue() == Hosting.PLAYS)));
            }
        };
        return card(
                say("room.new"),
                styled(new LightButton("create-room", say("room.create")).onClick(create), "primary"),
                goal,
                question,
                name,
                variant,
                hosting);
    }

    enum Hosting implements Slugged {
        PLAYS,
        WATCHES
    }

    private static TextField field(String id, String label, String complaint) {
        TextField field = withId(new TextField(label), id);
        field.setMaxLength(MOST_TYPED);
        field.setManualValidation(true);
        field.setAutocomplete(Autocomplete.OFF);
        field.setErrorMessage(complaint);
        field.setValueChangeMode(ValueChangeMode.EAGER);
        return field;
    }

    private static void open(RoomCode code) {
        UI.getCurrent().navigate(urlOf(RoomView.class, code));
    }
}
