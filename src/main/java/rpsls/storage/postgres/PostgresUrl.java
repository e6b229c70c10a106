package rpsls.storage.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.postgresql.Driver;
import rpsls.storage.StartupProblem;

/**
 * A JDBC URL with its passwords taken out, because the driver, the pool and Flyway all quote their URL.
 *
 * @param properties the passwords, and whatever else the driver is to get beside the URL, by its names for them
 */
record PostgresUrl(String withoutPasswords, Map<String, String> properties) {

    private static final String PREFIX = "jdbc:postgresql:";
    private static final Pattern PASSWORD = Pattern.compile("(?<=[?&])((?:ssl)?password)=([^&]*)");

    /** The driver would take these for part of a host, a database or a user, and name that in its error. */
    private static final Pattern MISPLACED_PASSWORD = Pattern.compile("^[^?]*@|^[^=]*@|(?i)(pass(word|wd)?|pwd)\\s*=");

    /** A URL that is refused is never quoted, since there is no telling which part of it is secret. */
    static PostgresUrl parse(String url) {
        if (!url.startsWith(PREFIX)) {
            throw new StartupProblem(
                    "spring.datasource.url does not start with " + PREFIX,
                    "Give a PostgreSQL URL, or leave the setting out to use SQLite in rpsls.data-dir.");
        }
        String rest = PASSWORD.matcher(url).replaceAll("");
        if (MISPLACED_PASSWORD.matcher(rest).find()) {
            throw refusal("has a user or a password where the driver reads none");
        }
        if (Driver.parseURL(rest, null) == null) {
            throw refusal("is not a URL that the driver can read");
        }
        Map<String, String> passwords = new HashMap<>();
        PASSWORD.matcher(url).results().forEach(found -> passwords.put(found.group(1), decode(found.group(2))));
        return new PostgresUrl(rest, passwords);
    }

    private static String decode(String password) {
        try {
            return URLDecoder.decode(password, UTF_8);
        } catch (IllegalArgumentException quotesThePassword) {
            throw refusal("has a password in which % is not written as %25");
        }
    }

    private static StartupProblem refusal(String fault) {
        return new StartupProblem(
                "spring.datasource.url " + fault + ".",
                "Write it as jdbc:postgresql://HOST:PORT/DATABASE, and set spring.datasource.username and .password.");
    }

    @Override
    public String toString() {
        return withoutPasswords;
    }
}
