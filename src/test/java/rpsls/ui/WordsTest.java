package rpsls.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.core.io.ClassPathResource;
import rpsls.player.Language;

class WordsTest {

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d+");

    @ParameterizedTest
    @EnumSource(names = "EN", mode = EnumSource.Mode.EXCLUDE)
    void aTranslationHasTheKeysAndPlaceholdersOfTheEnglish(Language language) throws IOException {
        Properties english = read("messages");
        Properties translation = read("messages_" + language.slug());

        assertThat(translation.stringPropertyNames())
                .containsExactlyInAnyOrderElementsOf(english.stringPropertyNames());
        for (String key : english.stringPropertyNames()) {
            assertThat(placeholders(translation.getProperty(key)))
                    .as(key)
                    .isEqualTo(placeholders(english.getProperty(key)));
            assertThat(brackets(translation.getProperty(key))).as(key).isEqualTo(brackets(english.getProperty(key)));
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyTextFormatsAndKeepsItsApostrophes(Language language) throws IOException {
        Properties texts = read(language == Language.EN ? "messages" : "messages_" + language.slug());

        for (String key : texts.stringPropertyNames()) {
            assertThat(texts.getProperty(key)).as(key).doesNotContain("'");
            assertThat(Words.in(language).get(key, 2, 2, 2, 2, 2, 2, 2))
                    .as(key)
                    .isNotBlank()
                    .doesNotContain("{", "}");
        }
    }

    @Test
    void aNameWithAnApostropheOrBracesStaysAsItIs() {
        assertThat(Words.in(Language.FR).get("duel.friend-away", "O'Brien {1}"))
                .startsWith("O'Brien {1} n’est plus là");
    }

    @Test
    void pluralsAndNumbersFollowTheLanguage() {
        assertThat(Words.in(Language.EN).get("stats.rounds-ago", 1)).isEqualTo("1 round ago");
        assertThat(Words.in(Language.DE).get("stats.rounds-ago", 1000)).isEqualTo("vor 1.000 Runden");
        assertThat(Words.in(Language.FR).get("solo.luck", 0.0247)).contains("2,47");
    }

    @ParameterizedTest
    @CsvSource({"de-AT, DE", "es-419, ES", "ja fr-CA en, FR", "pt-BR, EN"})
    void theBrowsersFirstKnownLanguageIsPickedWhateverItsRegion(String tags, Language expected) {
        assertThat(Language.firstOf(
                        Stream.of(tags.split(" ")).map(Locale::forLanguageTag).toList()))
                .isEqualTo(expected);
    }

    private static Set<String> placeholders(String text) {
        return PLACEHOLDER.matcher(text).results().map(MatchResult::group).collect(toSet());
    }

    private static String brackets(String text) {
        return text.replaceAll("[^\\[\\]]", "");
    }

    private static Properties read(String bundle) throws IOException {
        Properties texts = new Properties();
        texts.load(new StringReader(new ClassPathResource(bundle + ".properties").getContentAsString(UTF_8)));
        return texts;
    }
}
