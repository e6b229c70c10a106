package rpsls.room.screen;

import static rpsls.ui.Components.box;
import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.textfield.Autocapitalize;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.List;
import java.util.Optional;
import org.springframework.beans.factory.ObjectProvider;
import rpsls.player.PlayerId;
import rpsls.room.RoomCode;
import rpsls.room.RoomMembers;
import rpsls.room.RoomOptions;
import rpsls.room.RoomReader;
import rpsls.room.Rooms;
import rpsls.room.WrongCodes.AskedIn;
import rpsls.room.WrongCodes.Asker;
import rpsls.room.game.Goal;
import rpsls.rules.Slugged;
import rpsls.shell.MainLayout;
import rpsls.shell.NameField;
import rpsls.ui.Address;
import rpsls.ui.CheckedField;
import rpsls.ui.Choices;
import rpsls.ui.LightButton;
import rpsls.ui.QueryChoices;

/** Where a room is made, or found by its code. */
@Route(value = "room", layout = MainLayout.class)
@PageTitle("room.title")
public final class RoomsView extends Div implements BeforeEnterObserver {
    enum Hosting implements Slugged {
        PLAYS,
        WATCHES
    }

    private final PlayerId player;
    private final ObjectProvider<NameField> names;
    private final Rooms rooms;
    private final RoomMembers members;
    private final Section findRoom;
    private final Section newRoom = styled(new Section(), "card", "new-room");

    RoomsView(
            PlayerId player,
            ObjectProvider<NameField> names,
            Rooms rooms,
            RoomMembers members,
            RoomReader reader,
            RoomLinks links) {
        this.player = player;
        this.names = names;
        this.rooms = rooms;
        this.members = members;
        addClassNames("page", "narrow");
        add(box("heading", new H2(say("room.heading"))));
        links.listFor(player).ifPresent(this::add);
        findRoom = joinCard(player, reader);
        add(findRoom, newRoom);
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        QueryChoices asked = new QueryChoices(event.getLocation().getQueryParameters());
        RoomOptions usual = RoomOptions.DEFAULT;
        Optional<RoomOptions.Length> length = asked.read("rounds", RoomOptions.Length.ALL);
        Optional<RoomOptions.Timer> timer = asked.read("timer", RoomOptions.Timer.ALL);
        OptionsForm form = new OptionsForm(new RoomOptions(
                asked.read("goal", List.of(Goal.values())).orElse(usual.goal()),
                usual.variant(),
                usual.question(),
                length.orElse(usual.length()),
                timer.orElse(usual.timer()),
                usual.takesTurns()));
        asked.showComplaints();

        NameField name = names.getObject();
        Choices<Hosting> hosting = Choices.of("hosting", List.of(Hosting.values()), Hosting.PLAYS);
        hosting.addValueChangeListener(change -> name.setVisible(change.getValue() == Hosting.PLAYS));
        boolean optionsAskedFor = length.isPresent() || timer.isPresent();
        form.foldAway(optionsAskedFor, hosting);
        if (optionsAskedFor) {
            add(findRoom); // Moved under the form, it leaves those options in view on a phone.
        }
        form.add(name); // It comes last, so that nothing moves under the finger that hides it.
        Runnable create = () -> form.submit(options -> create(options, hosting.getValue(), name));
        name.onEnter(create);
        newRoom.removeAll();
        newRoom.add(form, form.submitButton("create-room", say("room.create"), create));
    }

    private void create(RoomOptions options, Hosting hosting, NameField name) {
        if (hosting == Hosting.WATCHES) {
            open(rooms.create(player, options));
            return;
        }
        name.saveThen(() -> {
            RoomCode code = rooms.create(player, options);
            members.join(player, code);
            open(code);
        });
    }

    private static Section joinCard(PlayerId player, RoomReader reader) {
        CheckedField typed = new CheckedField("code", say("room.code"), say("room.code.unknown", RoomCode.LENGTH));
        typed.setAutocapitalize(Autocapitalize.CHARACTERS);
        LightButton find = typed.submitButton("find-room", say("room.find"), () -> {
            RoomCode code = RoomCode.in(typed.getValue());
            typed.ifValid(reader.exists(code, Asker.current(player, AskedIn.LIVE_PAGE)), () -> open(code));
        });
        return styled(new Section(typed, find), "card", "field-and-button");
    }

    private static void open(RoomCode code) {
        Address.goTo(RoomView.class, code);
    }
}
