<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{% for path in pages %}
<url>
<loc>{{ root }}{{ path|urlencode }}</loc>
{% for code in course.languages if course.languages|length > 1 %}
<xhtml:link rel="alternate" hreflang="{{ code }}" href="{{ root }}{{ code }}/{{ path.partition('/')[2]|urlencode }}"/>
{% endfor %}
</url>
{% endfor %}
</urlset>
