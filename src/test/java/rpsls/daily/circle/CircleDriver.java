package rpsls.daily.circle;

import java.util.List;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.TestComponent;
import rpsls.player.Name;
import rpsls.player.PlayerId;

/** Makes circles for tests in other packages. */
@TestComponent
public class CircleDriver {
    @Autowired
    private Circles circles;

    /** Makes a circle with these members, and returns its address. */
    public String create(PlayerId maker, String name, List<PlayerId> joining) {
        CircleLink link = circles.create(maker, Name.of(name));
        joining.forEach(player -> circles.join(player, link));
        return "circle/" + link;
    }
}
