/** What happens to a request before it reaches a page: proxies, headers, mended links and plain pages. Also the checks at start-up. */
@NullMarked
package rpsls.server;

import org.jspecify.annotations.NullMarked;
