/** The result of an audit as terminal text, HTML, JSON and JUnit XML. */
@NullMarked
package io.flipbatch.report.audit;

import org.jspecify.annotations.NullMarked;
