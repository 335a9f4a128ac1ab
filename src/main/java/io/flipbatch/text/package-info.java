/**
 * Small tools for text, which every job uses. {@link Span} holds input text as bytes, {@link SafeText} makes users'
 * text safe to show in a message, and {@link Phrases} formats numbers and lists. Each can be read alone.
 */
@NullMarked
package io.flipbatch.text;

import org.jspecify.annotations.NullMarked;
