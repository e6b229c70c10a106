package rpsls.player;

import static java.util.stream.Collectors.joining;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacterCategory;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.SpoofChecker;
import java.text.Normalizer;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.util.function.SingletonSupplier;

/** The names in one group so far, by how they look. */
public final class Looks {
    /** The checker's data loads when two names are first compared. */
    private static final Supplier<SpoofChecker> LOOK_ALIKES =
            SingletonSupplier.of(() -> new SpoofChecker.Builder().build());

    private final Set<String> taken = new HashSet<>();

    public static boolean areAlike(String one, String other) {
        return !Collections.disjoint(of(one), of(other));
    }

    /** Adds a member. */
    public Label label(int number, Optional<Name> name) {
        return new Label(number, name, name.filter(this::needsNumber).isPresent());
    }

    /**
     * Adds a name, and says whether it needs a number. A label with a number is like no other, so a name gets one if it
     * looks like an earlier one or could pass for numbered.
     */
    boolean needsNumber(Name name) {
        List<String> looks = of(name.text());
        boolean confusing = looks.stream().anyMatch(look -> taken.contains(look) || look.contains("#"));
        taken.addAll(looks);
        return confusing;
    }

    static boolean isReadable(int character) {
        return !UCharacter.hasBinaryProperty(character, UProperty.DEFAULT_IGNORABLE_CODE_POINT)
                && (UCharacter.isLetterOrDigit(character)
                        || UCharacter.getType(character) == UCharacterCategory.OTHER_NUMBER
                        || UCharacter.getType(character) == UCharacterCategory.LETTER_NUMBER
                        || UCharacter.hasBinaryProperty(character, UProperty.EXTENDED_PICTOGRAPHIC)
                        || UCharacter.hasBinaryProperty(character, UProperty.REGIONAL_INDICATOR));
    }

    /** A name's looks, without accents, blanks and punctuation. There are two, since capitals pass for other letters than small ones do. */
    private static List<String> of(String name) {
        String bare = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .codePoints()
                .filter(character -> character == '#'
                        || isReadable(character)
                        || UCharacter.getType(character) == UCharacterCategory.COMBINING_SPACING_MARK
                        || UCharacter.hasBinaryProperty(character, UProperty.EMOJI_MODIFIER))
                .mapToObj(Character::toString)
                .collect(joining());
        return Stream.of(bare, bare.toLowerCase(Locale.ROOT))
                .map(LOOK_ALIKES.get()::getSkeleton)
                .toList();
    }
}
