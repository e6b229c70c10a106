package rpsls.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.HttpHeaders;
import org.springframework.mock.web.MockHttpServletRequest;
import rpsls.rules.Refusal;
import rpsls.support.Bundles;

class BundlesTest {

    private static final Locale SPANISH = Locale.forLanguageTag("es");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d+");

    static List<Locale> languages() throws IOException {
        return new Languages().all();
    }

    @Test
    void theLanguagesAreFoundFromTheBundlesWithEnglishFirst() throws IOException {
        assertThat(languages()).startsWith(Locale.ENGLISH).containsSubsequence(Locale.GERMAN, SPANISH, Locale.FRENCH);
    }

    @ParameterizedTest
    @MethodSource("languages")
    void aTranslationHasTheKeysAndPlaceholdersOfTheEnglish(Locale language) throws IOException {
        Properties english = read(Locale.ENGLISH);
        Properties translation = read(language);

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
    @MethodSource("languages")
    void everyTextFormatsAndKeepsItsApostrophes(Locale language) throws IOException {
        Properties texts = read(language);

        for (String key : texts.stringPropertyNames()) {
            assertThat(texts.getProperty(key)).as(key).doesNotContain("'");
            assertThat(say(language, key, 2, 2, 2, 2, 2, 2, 2))
                    .as(key)
                    .isNotBlank()
                    .doesNotContain("{", "}");
        }
    }

    @ParameterizedTest
    @EnumSource(Refusal.class)
    void everyRefusalHasASentence(Refusal refusal) throws IOException {
        assertThat(read(Locale.ENGLISH)).containsKey("refusal." + refusal.slug());
    }

    @Test
    void aNameWithAnApostropheOrBracesStaysAsItIs() {
        assertThat(say(Locale.FRENCH, "duel.friend-away", "O'Brien {1}")).startsWith("O'Brien {1} n’est pas là");
    }

    @Test
    void pluralsAndNumbersFollowTheLanguage() {
        assertThat(say(Locale.ENGLISH, "stats.rounds-ago", 1)).isEqualTo("1 round ago");
        assertThat(say(Locale.GERMAN, "stats.rounds-ago", 1000)).isEqualTo("vor 1.000 Runden");
        assertThat(say(Locale.FRENCH, "solo.luck", 0.0247)).contains("2,47");
    }

    @ParameterizedTest
    @CsvSource({"de-AT, de", "es-419, es", "ja fr-CA en, fr", "en-GB de, en", "tlh, en"})
    void theBrowsersFirstKnownLanguageIsPickedWhateverItsRegion(String tags, String expected) throws IOException {
        MockHttpServletRequest request = new MockHttpServletRequest();
        request.addHeader(HttpHeaders.ACCEPT_LANGUAGE, tags.replace(' ', ','));

        assertThat(new Languages().pick(Optional.empty(), request).toLanguageTag())
                .isEqualTo(expected);
        assertThat(new Languages().pick(Optional.of(SPANISH), request)).isEqualTo(SPANISH);
    }

    @Test
    void aBrowserThatNamesNoLanguageGetsEnglishWhateverTheServersOwn() throws IOException {
        MockHttpServletRequest request = new MockHttpServletRequest() {
            @Override
            public Enumeration<Locale> getLocales() {
                return Collections.enumeration(List.of(Locale.GERMAN));
            }
        };

        assertThat(new Languages().pick(Optional.empty(), request)).isEqualTo(Locale.ENGLISH);
    }

    private static String say(Locale language, String key, Object... arguments) {
        return Bundles.SOURCE.getMessage(key, arguments, language);
    }

    private static Set<String> placeholders(String text) {
        return PLACEHOLDER.matcher(text).results().map(MatchResult::group).collect(toSet());
    }

    private static String brackets(String text) {
        return text.replaceAll("[^\\[\\]]", "");
    }

    private static Properties read(Locale language) throws IOException {
        String bundle = language.equals(Locale.ENGLISH) ? "messages" : "messages_" + language;
        Properties texts = new Properties();
        texts.load(new StringReader(new ClassPathResource(bundle + ".properties").getContentAsString(UTF_8)));
        return texts;
    }
}
