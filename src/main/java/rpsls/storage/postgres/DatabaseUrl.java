package rpsls.storage.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postgresql.Driver;
import org.springframework.util.StringUtils;
import rpsls.storage.OnPostgres;
import rpsls.storage.StartupProblem;

/** The variable in which a hosting platform names its database, in the form that {@code psql} reads. */
final class DatabaseUrl {

    private static final Pattern SCHEME = Pattern.compile("postgres(ql)?://");

    /** Nothing after the login may have an {@code @}, for then a part of the password could pass for a host or a name. */
    private static final Pattern FORM = Pattern.compile(
            SCHEME
                    + "((?<user>[^:/?#]*)(:(?<password>[^/?#]*))?@)?(?<hosts>[^@/?#=]+)(/(?<database>[^@/?#=]*))?(\\?(?<query>[^@#]*))?");

    /** The other parameters that both know, such as {@code sslmode}, have the same name in both. */
    private static final Map<String, String> DRIVERS_NAMES = Map.of(
            "application_name", "ApplicationName",
            "channel_binding", "channelBinding",
            "connect_timeout", "connectTimeout");

    /** The driver would pass over these, and so connect to another database than the one that was meant. */
    private static final Set<String> ADDRESS_PARTS = Set.of("host", "hostaddr", "port", "dbname");

    private DatabaseUrl() {}

    /** A URL that is refused is never quoted, since there is no telling which part of it is secret. */
    static PostgresUrl parse(String url) {
        if (!SCHEME.matcher(url.strip()).lookingAt()) {
            throw refusal("does not start with postgres:// or postgresql://");
        }
        Matcher parts = FORM.matcher(url.strip());
        if (!parts.matches()) {
            throw refusal("has no host, or has a /, ?, # or @ that is not escaped");
        }
        String jdbc = "jdbc:postgresql://%s/%s"
                .formatted(parts.group("hosts"), keepPlus(requireNonNullElse(parts.group("database"), "")));
        if (Driver.parseURL(jdbc, null) == null) {
            throw refusal("has a host, a port or a database name that cannot be read");
        }
        Map<String, String> properties = parameters(requireNonNullElse(parts.group("query"), ""));
        for (String name : Set.of("user", "password")) {
            if (StringUtils.hasLength(parts.group(name))) {
                properties.putIfAbsent(name, decode(parts.group(name)));
            }
        }
        return new PostgresUrl(jdbc, properties);
    }

    private static Map<String, String> parameters(String query) {
        Map<String, String> parameters = new HashMap<>();
        for (String parameter : StringUtils.tokenizeToStringArray(query, "&")) {
            String[] pair = parameter.split("=", -1);
            if (pair.length != 2) {
                throw refusal("has a parameter that is not NAME=VALUE");
            }
            if (ADDRESS_PARTS.contains(pair[0])) {
                throw refusal("gives " + pair[0] + " as a parameter");
            }
            parameters.put(DRIVERS_NAMES.getOrDefault(pair[0], pair[0]), decode(pair[1]));
        }
        return parameters;
    }

    private static String decode(String escaped) {
        try {
            return URLDecoder.decode(keepPlus(escaped), UTF_8);
        } catch (IllegalArgumentException quotesThePassword) {
            throw refusal("has a % that is not written as %25");
        }
    }

    /** Java's decoder, which the driver uses too, would make a space of it. */
    private static String keepPlus(String escaped) {
        return escaped.replace("+", "%2B");
    }

    private static StartupProblem refusal(String fault) {
        return new StartupProblem(
                OnPostgres.VARIABLE + " " + fault + ".",
                "Write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE, with the password percent-encoded. "
                        + "To ignore it and use SQLite, give --spring.datasource.url= with no value.");
    }
}
