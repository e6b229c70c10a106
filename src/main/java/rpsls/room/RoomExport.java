package rpsls.room;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import rpsls.player.Name;
import rpsls.player.PlayerCookie;
import rpsls.player.PlayerId;
import rpsls.text.Csv;

/** Gives a room's maker and its host the last game as CSV. */
@Controller
class RoomExport {
    private final RoomTable table;
    private final GameTable games;

    RoomExport(RoomTable table, GameTable games) {
        this.table = table;
        this.games = games;
    }

    /** Anyone else is refused alike whether or not there is such a room, so it is no way to try codes out. */
    @GetMapping("/room/{code}/export")
    void download(
            @PathVariable String code,
            @RequestAttribute(PlayerCookie.ATTRIBUTE) PlayerId player,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        Room room = table.find(RoomCode.in(code))
                .filter(found -> found.isRunBy(player))
                .orElse(null);
        if (room == null) {
            response.sendError(HttpServletResponse.SC_FORBIDDEN);
            return;
        }
        Csv out = new Csv(
                request, response, "rpsls-room-" + room.code() + ".csv", "round,player,name,weapon,net,at_random");
        for (RevealedThrow thrown : games.lastThrows(room.code())) {
            String name = thrown.name().map(Name::text).map(out::text).orElse("");
            out.row(thrown.round(), thrown.number(), name, thrown.weapon().slug(), thrown.net(), thrown.atRandom());
        }
        out.finish();
    }
}
