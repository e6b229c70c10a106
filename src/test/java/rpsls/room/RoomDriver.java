package rpsls.room;

import java.util.Set;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.TestComponent;
import rpsls.player.PlayerId;
import rpsls.room.game.Moment;
import rpsls.rules.Weapon;

/** Plays in rooms for tests in other packages. A room is given by its code. */
@TestComponent
public class RoomDriver {
    @Autowired
    private Rooms rooms;

    @Autowired
    private RoomGames games;

    @Autowired
    private RoomMembers members;

    @Autowired
    private RoomTable table;

    public String create(PlayerId host, String question, boolean hostPlays) {
        RoomCode code = rooms.create(host, asking(question));
        if (hostPlays) {
            members.join(host, code);
        }
        return code.text();
    }

    public void join(PlayerId player, String code) {
        members.join(player, new RoomCode(code));
    }

    public void start(PlayerId host, String code) {
        games.start(host, new RoomCode(code), now(code), Set.of());
    }

    public void play(PlayerId player, String code, Weapon weapon) {
        games.play(player, new RoomCode(code), now(code), weapon);
    }

    public void takeOver(PlayerId player, String code) {
        rooms.takeOver(player, new RoomCode(code));
    }

    public void remove(PlayerId host, String code, int number) {
        members.remove(host, new RoomCode(code), number);
    }

    /** Goes back to the lobby after a finished game, and asks something else. */
    public void askAgain(PlayerId host, String code, String question) {
        games.again(host, new RoomCode(code), now(code));
        rooms.setOptions(host, new RoomCode(code), asking(question));
    }

    private static RoomOptions asking(String question) {
        RoomOptions usual = RoomOptions.DEFAULT;
        return new RoomOptions(usual.goal(), usual.variant(), question, usual.length(), usual.timer(), false);
    }

    private Moment now(String code) {
        return table.find(new RoomCode(code)).orElseThrow().scoreboard().moment();
    }
}
