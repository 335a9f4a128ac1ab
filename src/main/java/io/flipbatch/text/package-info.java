/** Users' text: held as bytes on the way in, and made safe and legible on the way out. */
@NullMarked
package io.flipbatch.text;

import org.jspecify.annotations.NullMarked;
