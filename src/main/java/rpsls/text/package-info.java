/** The {@code messages} bundles: which languages have one, and their texts. Also the legal links and the writing of CSV. */
@NullMarked
package rpsls.text;

import org.jspecify.annotations.NullMarked;
