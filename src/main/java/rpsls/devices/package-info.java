/** One player in several browsers: device links, recovery links, and signing the others out. */
@NullMarked
package rpsls.devices;

import org.jspecify.annotations.NullMarked;
