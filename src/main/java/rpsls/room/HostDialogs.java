package rpsls.room;

import static rpsls.ui.Components.styled;
import static rpsls.ui.Words.say;

import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import rpsls.ui.LightButton;
import rpsls.ui.OptionList;
import rpsls.ui.TitledDialog;

/** Where the host changes the room's options, and deals teams. */
final class HostDialogs {
    private HostDialogs() {}

    static void options(Room room, Consumer<RoomOptions> save) {
        TitledDialog dialog = new TitledDialog(say("room.options"));
        OptionsForm form = new OptionsForm(room.options());
        dialog.add(form);
        dialog.getFooter()
                .add(styled(new LightButton("save-options", say("action.save")), "primary")
                        .onClick(() -> form.submit(options -> {
                            dialog.close();
                            save.accept(options);
                        })));
        dialog.open();
    }

    static void teams(Room room, IntConsumer deal) {
        TitledDialog dialog = new TitledDialog(say("room.teams"));
        OptionList<Integer> counts = new OptionList<>(say("room.teams.about"), room.teams(), teams -> {
            dialog.close();
            deal.accept(teams);
        });
        IntStream.rangeClosed(2, Math.min(Room.MOST_TEAMS, room.players()))
                .forEach(teams -> counts.offer(teams, "teams-" + teams, say("room.teams.count", teams)));
        counts.offer(0, "teams-none", say("room.teams.none"));
        dialog.add(counts);
        dialog.open();
    }
}
