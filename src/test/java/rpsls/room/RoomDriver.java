package rpsls.room;

import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.TestComponent;
import rpsls.player.PlayerId;
import rpsls.rules.Melee;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** Plays in rooms for tests in other packages. A room is given by its code. */
@TestComponent
public class RoomDriver {
    @Autowired
    private Rooms rooms;

    @Autowired
    private RoomGames games;

    @Autowired
    private RoomTable table;

    public String create(PlayerId host, String question, boolean hostPlays) {
        return rooms.create(host, new RoomOptions(Melee.Goal.WINNER, Variant.LIZARD_SPOCK, question), hostPlays)
                .text();
    }

    public void join(PlayerId player, String code) {
        rooms.join(player, new RoomCode(code));
    }

    public void start(PlayerId host, String code) {
        games.start(host, new RoomCode(code), now(code));
    }

    public void play(PlayerId player, String code, Weapon weapon) {
        games.play(player, new RoomCode(code), now(code), weapon);
    }

    public void takeOver(PlayerId player, String code) {
        rooms.takeOver(player, new RoomCode(code));
    }

    private Room.Moment now(String code) {
        return table.find(new RoomCode(code)).orElseThrow().moment();
    }
}
