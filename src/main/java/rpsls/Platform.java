package rpsls;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ObjectUtils;

/** A hosting platform that the game knows. Its disk is wiped at each deploy, and visitors arrive through its proxy. */
public enum Platform {
    /** Dokku sets Heroku's variable too. */
    HEROKU("Heroku or Dokku", "DYNO", "X-Forwarded-For"),
    CLOUD_RUN("Cloud Run", "K_SERVICE", "X-Forwarded-For"),
    FLY("Fly", "FLY_APP_NAME", "Fly-Client-IP"),
    RENDER("Render", "RENDER", "CF-Connecting-IP"),
    RAILWAY("Railway", "RAILWAY_PROJECT_ID", "X-Real-IP");

    private final String title;
    private final String variable;
    private final String addressHeader;

    Platform(String title, String variable, String addressHeader) {
        this.title = title;
        this.variable = variable;
        this.addressHeader = addressHeader;
    }

    /** The platform that has set its variable among these, if any has. */
    public static Optional<Platform> of(Map<String, ?> variables) {
        return Stream.of(values())
                .filter(platform -> platform.hasSet(variables.get(platform.variable)))
                .findFirst();
    }

    /** Other programs have a use for the word RENDER, so that variable counts only with the value that Render gives it. */
    private boolean hasSet(@Nullable Object value) {
        return this == RENDER ? "true".equals(value) : !ObjectUtils.isEmpty(value);
    }

    public String title() {
        return title;
    }

    /** The header whose last value the proxy sets to the visitor's address. */
    public String addressHeader() {
        return addressHeader;
    }
}
