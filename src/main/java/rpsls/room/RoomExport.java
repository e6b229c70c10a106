package rpsls.room;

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

/** Gives a room's host its last game as CSV. */
@Controller
record RoomExport(RoomTable table, GameTable games) {
    /** Anyone else is refused alike whether or not there is such a room, so it is no way to try codes out. */
    @GetMapping("/room/{code}/export")
    void download(
            @PathVariable String code,
            @RequestAttribute(PlayerCookie.ATTRIBUTE) PlayerId player,
            HttpServletResponse response)
            throws IOException {
        Room room = table.find(RoomCode.in(code))
                .filter(found -> found.isHostedBy(player))
                .orElse(null);
        if (room == null) {
            response.sendError(HttpServletResponse.SC_FORBIDDEN);
            return;
        }
        Csv out = new Csv(response, "rpsls-room-" + room.code() + ".csv", "round,player,name,weapon,net,at_random");
        for (RevealedThrow thrown : games.lastThrows(room.code())) {
            String name = thrown.by().name().map(Name::text).map(Csv::text).orElse("");
            out.row(thrown.round(), thrown.by().number(), name, thrown.weapon().slug(), thrown.net(), thrown.drawn());
        }
        out.finish();
    }
}
