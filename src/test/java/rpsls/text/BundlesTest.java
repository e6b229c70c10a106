package rpsls.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.MessagePattern;
import com.ibm.icu.text.MessagePattern.ArgType;
import com.ibm.icu.text.MessagePattern.Part;
import com.ibm.icu.text.PluralRules;
import java.io.IOException;
import java.io.StringReader;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.HttpHeaders;
import org.springframework.mock.web.MockHttpServletRequest;
import rpsls.rules.Refusal;

class BundlesTest {

    private static final Locale SPANISH = Locale.forLanguageTag("es");

    /** A placeholder that stands before something that English counts, and is not a plural. */
    private static final Pattern BARE_COUNT = Pattern.compile("\\{\\d(,number)?} (more |new |wrong )?"
            + "(round|throw|matche|time|day|minute|hour|player|member|puzzle|point|star|fan|team|character|other)s\\b");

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
    @MethodSource("languages")
    void everyPluralHasTheFormsOfItsLanguageAndNoneIsAChoice(Locale language) throws IOException {
        Properties texts = read(language);

        for (String key : texts.stringPropertyNames()) {
            String text = texts.getProperty(key);
            assertThat(parts(text).map(Part::getArgType)).as(key).doesNotContain(ArgType.CHOICE);
            assertThat(missingForms(language, text)).as(key).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "en | {0,plural,other{#}}                                | one",
                "en | {0,plural,=1{a}other{#}}                           | ''",
                "fr | {0,plural,=1{a}other{#}}                           | one",
                "en | {0,plural,other{{1,plural,one{a}other{#}}}}        | one",
                "ja | {0,plural,other{#}}                                | ''",
                "ar | {0,plural,one{a}other{#}}                          | few many two zero"
            })
    void aMissingFormIsFound(String language, String text, String missing) {
        assertThat(String.join(" ", missingForms(Locale.forLanguageTag(language), text)))
                .isEqualTo(missing);
    }

    @Test
    void everyEnglishCountIsAPlural() throws IOException {
        read(Locale.ENGLISH)
                .forEach((key, text) -> assertThat((String) text).as("%s", key).doesNotContainPattern(BARE_COUNT));
    }

    @ParameterizedTest
    @CsvSource({
        "en, daily.streak, 0, Days in a row",
        "en, daily.streak, 1, Day in a row",
        "de, daily.streak, 0, Tage in Folge",
        "fr, daily.streak, 0, Jour d’affilée",
        "pt-BR, daily.streak, 0, Dias seguidos",
        "ar, stats.rounds-ago, 2, قبل جولتين",
        "ar, stats.rounds-ago, 3, قبل 3 جولات",
        "en, debrief.called, 1, 1 of 1 throw. Try to surprise it!",
        "es, debrief.called, 1, 1 de 1 jugada. ¡Sorpréndelo!"
    })
    void aSmallCountTakesItsForm(String language, String key, int count, String ending) {
        assertThat(say(Locale.forLanguageTag(language), key, count, count)).endsWith(ending);
    }

    @ParameterizedTest
    @EnumSource(Refusal.class)
    void everyRefusalHasASentence(Refusal refusal) throws IOException {
        assertThat(read(Locale.ENGLISH)).containsKey("refusal." + refusal.slug());
    }

    @ParameterizedTest
    @MethodSource("languages")
    void theCountdownChangesOnlyItsNumber(Locale language) {
        Stream<String> texts = IntStream.rangeClosed(1, 120).mapToObj(seconds -> say(language, "countdown", seconds));

        assertThat(texts.map(text -> text.replaceAll("\\p{Nd}+", "#")).distinct())
                .singleElement()
                .asString()
                .containsOnlyOnce("#");
    }

    @ParameterizedTest
    @CsvSource({"en, ltr", "zh, ltr", "az, ltr", "ar, rtl", "he, rtl", "fa, rtl", "az-Arab, rtl"})
    void theDirectionIsKnownForALanguageThatHasNoBundleToo(String language, String direction) {
        assertThat(Languages.direction(Locale.forLanguageTag(language))).isEqualTo(direction);
    }

    @Test
    void aCodeKeepsItsOrderInASentenceThatRunsFromTheRight() {
        assertThat(say(Locale.forLanguageTag("he"), "room.you", "797 CDF")).contains("\u2066797 CDF\u2069");
        assertThat(say(Locale.ENGLISH, "room.you", "797 CDF")).isEqualTo("You are 797 CDF");
    }

    @Test
    void aNameWithAnApostropheOrBracesStaysAsItIs() {
        assertThat(say(Locale.FRENCH, "duel.friend-away", "O'Brien {1}")).startsWith("O'Brien {1} n’est pas là");
    }

    @Test
    void pluralsAndNumbersFollowTheLanguage() {
        assertThat(say(Locale.ENGLISH, "stats.rounds-ago", 1)).isEqualTo("1 round ago");
        assertThat(say(Locale.GERMAN, "stats.rounds-ago", 1000)).isEqualTo("vor 1.000 Runden");
        assertThat(say(Locale.FRENCH, "stats.number", 2.47)).isEqualTo("2,47");
    }

    @ParameterizedTest
    @CsvSource({
        "de-AT, de",
        "es-419, es",
        "tlh fr-CA en, fr",
        "en-GB de, en",
        "tlh, en",
        "pt, pt-BR",
        "pt-PT, pt-BR",
        "ja-JP, ja",
        "zh, zh",
        "zh-Hans, zh",
        "zh-CN, zh",
        "ar-EG, ar"
    })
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
        return new Texts().say(language, key, arguments);
    }

    private static Set<Integer> placeholders(String text) {
        return parts(text)
                .filter(part -> part.getType() == Part.Type.ARG_NUMBER)
                .map(Part::getValue)
                .collect(toSet());
    }

    private static Stream<Part> parts(String text) {
        MessagePattern pattern = new MessagePattern(text);
        return IntStream.range(0, pattern.countParts()).mapToObj(pattern::getPart);
    }

    /** The forms that a count below a thousand takes in the language, and that some plural in the text lacks. */
    private static Set<String> missingForms(Locale language, String text) {
        PluralRules rules = PluralRules.forLocale(language);
        MessagePattern pattern = new MessagePattern(text);
        Set<String> missing = new TreeSet<>();
        for (int start = 0; start < pattern.countParts(); start++) {
            Part part = pattern.getPart(start);
            if (part.getType() == Part.Type.ARG_START && part.getArgType() == ArgType.PLURAL) {
                Set<String> forms = forms(pattern, start);
                IntStream.range(0, 1000)
                        .filter(count -> !forms.contains("=" + count))
                        .mapToObj(rules::select)
                        .filter(form -> !forms.contains(form))
                        .forEach(missing::add);
            }
        }
        return missing;
    }

    /** The selectors of one plural, without those of any plural inside it. */
    private static Set<String> forms(MessagePattern pattern, int start) {
        Set<String> forms = new HashSet<>();
        for (int at = start + 1; at < pattern.getLimitPartIndex(start); at = pattern.getLimitPartIndex(at) + 1) {
            if (pattern.getPartType(at) == Part.Type.ARG_SELECTOR) {
                forms.add(pattern.getSubstring(pattern.getPart(at)));
            }
        }
        return forms;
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
