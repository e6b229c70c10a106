/** What fair shares are counted with: a rate, a number at once, a request's network, and the refusal. */
@NullMarked
package rpsls.limits;

import org.jspecify.annotations.NullMarked;
