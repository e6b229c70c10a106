package rpsls.server;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.Environment;
import rpsls.storage.StartupProblem;

/**
 * Stops start-up at a setting that would otherwise fail later, or with a stack trace. Registered in
 * {@code META-INF/spring.factories}.
 */
final class SettingsCheck implements ApplicationContextInitializer<ConfigurableApplicationContext> {
    private record Rule(String setting, Predicate<String> holds, String wanted) {}

    private static final List<Rule> RULES = List.of(
            new Rule(
                    "rpsls.public-url",
                    address -> isWebAddress(address) && !address.contains("?") && !address.contains("#"),
                    "an address that starts with https:// or http:// and has no ? or #, such as https://play.example.org"),
            new Rule(
                    "rpsls.imprint-url",
                    SettingsCheck::isWebAddress,
                    "an address that starts with https:// or http://, such as https://example.org/imprint"),
            new Rule(
                    "rpsls.privacy-url",
                    SettingsCheck::isWebAddress,
                    "an address that starts with https:// or http://, such as https://example.org/privacy"),
            new Rule(
                    "rpsls.metrics",
                    Pattern.compile("(?i)true|false|on|off|yes|no|[01]").asMatchPredicate(),
                    "true or false"),
            new Rule(
                    "server.port",
                    port -> port.matches("-1|\\d{1,5}") && Integer.parseInt(port) <= 65_535,
                    "a number up to 65535, as server.port or in PORT"),
            new Rule(
                    "server.servlet.context-path",
                    path -> path.startsWith("/"),
                    "a path that starts with /, such as /rpsls"),
            new Rule(
                    BelievedProxies.PROXIES,
                    SettingsCheck::isPattern,
                    "a regular expression, such as 10\\.0\\.0\\.\\d+"));

    @Override
    public void initialize(ConfigurableApplicationContext context) {
        check(context.getEnvironment());
    }

    static void check(Environment settings) {
        try {
            settings.getProperty("spring.datasource.url");
        } catch (IllegalArgumentException quotesThePassword) {
            throw new StartupProblem(
                    "spring.datasource.url has a ${...} that names no setting.",
                    "Set what it names, or write a $ in a password as %24.");
        }
        for (Rule rule : RULES) {
            String value = settings.getProperty(rule.setting, "").strip();
            if (!value.isEmpty() && !rule.holds.test(value)) {
                throw new StartupProblem(
                        "%s cannot be \"%s\".".formatted(rule.setting, value), "Give " + rule.wanted + ".");
            }
        }
    }

    private static boolean isWebAddress(String value) {
        try {
            URI address = new URI(value);
            return value.matches("(?i)https?://.+")
                    && address.getAuthority() != null
                    && !address.getAuthority().contains("@");
        } catch (URISyntaxException malformed) {
            return false;
        }
    }

    private static boolean isPattern(String value) {
        try {
            Pattern.compile(value);
            return true;
        } catch (PatternSyntaxException malformed) {
            return false;
        }
    }
}
