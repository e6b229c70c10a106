/** One player in several browsers: the link that joins them, and signing the others out. */
@NullMarked
package rpsls.devices;

import org.jspecify.annotations.NullMarked;
