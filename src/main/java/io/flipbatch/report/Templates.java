package io.flipbatch.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;

/**
 * Renders the HTML reports from the templates in {@code src/main/jte}. The build compiles those templates to Java, and
 * they escape every value that they are given, so a user's text cannot become markup.
 */
public final class Templates {
    private Templates() {}

    public static byte[] render(String template, Object page) {
        StringOutput html = new StringOutput();
        TemplateEngine.createPrecompiled(null, ContentType.Html, null, "io.flipbatch.report.templates")
                .render(template, page, html);
        return html.toString().stripLeading().getBytes(UTF_8);
    }
}
