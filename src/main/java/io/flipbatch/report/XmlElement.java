package io.flipbatch.report;

import io.flipbatch.text.SafeText;

/**
 * Builds one element of an XML report. All text is escaped, so a user's text cannot become markup. Control characters,
 * which XML cannot hold, are shown by their Unicode numbers.
 */
public final class XmlElement {
    /** The text with which an XML file starts. */
    public static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";

    private final String name;
    private final StringBuilder attributes = new StringBuilder();
    private final StringBuilder content = new StringBuilder();

    public XmlElement(String name) {
        this.name = name;
    }

    public XmlElement attribute(String key, Object value) {
        attributes.append(" " + key + "=\"" + escape(value.toString()).replace("\"", "&quot;") + "\"");
        return this;
    }

    public XmlElement text(String text) {
        content.append(escape(text));
        return this;
    }

    public XmlElement lineBreak() {
        content.append('\n');
        return this;
    }

    public XmlElement child(XmlElement child) {
        content.append(child);
        return this;
    }

    private static String escape(String text) {
        return SafeText.text(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    @Override
    public String toString() {
        return "<" + name + attributes + ">" + content + "</" + name + ">";
    }
}
