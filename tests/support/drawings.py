"""Small drawings, each written in the manner of one program. "Hana" stands wherever it would name her or her files."""

import base64

from support import a_picture

PHOTO = f"data:image/png;base64,{base64.b64encode(a_picture()).decode()}"
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'

BY_PROGRAM = {
    "Inkscape": f"""<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape (http://www.inkscape.org/) -->
<svg width="40mm" height="30mm" viewBox="0 0 120 90" version="1.1" sodipodi:docname="Hana.svg" {NAMESPACES}
  inkscape:export-filename="/home/Hana/a.png" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
  xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" xmlns:dc="http://purl.org/dc/elements/1.1/">
  <sodipodi:namedview inkscape:current-layer="Hana"/><metadata><dc:creator>Hana</dc:creator></metadata>
  <defs><inkscape:path-effect effect="spiro"/><color-profile xlink:href="/home/Hana/a.icc"/>
    <linearGradient id="a"><stop style="stop-color:#f00" offset="0"/><stop style="stop-color:#00f" offset="1"/>
    </linearGradient><linearGradient id="b" xlink:href="#a" x1="0" x2="60" gradientUnits="userSpaceOnUse"/>
    <marker id="m" orient="auto" style="overflow:visible"><path d="M0 0-4-2v4z"/></marker></defs>
  <g inkscape:label="Hana" inkscape:groupmode="layer"><rect width="60" height="30" ry="4" style="fill:url(#b)"/>
    <path d="M5 40H90" style="stroke:#000;stroke-width:2;-inkscape-stroke:none;marker-end:url(#m)"/>
    <flowRoot><flowRegion><rect width="9" height="9"/></flowRegion><flowPara/></flowRoot>
    <text xml:space="preserve" x="5" y="70" style="-inkscape-font-specification:'Hana; Bold';font-size:14px;fill:green"
    ><tspan sodipodi:role="line">5  &amp; 3</tspan> <tspan dy="4">= 8</tspan></text></g></svg>""",
    "Illustrator": """<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/"><!ENTITY ns_svg "http://www.w3.org/2000/svg">
  <!ENTITY st1 "fill:#00A0E9;">]>
<svg version="1.1" id="レイヤー_1" xmlns:i="&ns_ai;" xmlns="&ns_svg;" xmlns:xlink="http://www.w3.org/1999/xlink"
  x="0px" y="0px" viewBox="0 0 120 90" style="enable-background:new 0 0 120 90;" xml:space="preserve">
<style type="text/css"><![CDATA[ /* Hana */ g > .st0{clip-path:url(#SVGID_2_);fill:#E60012;} ]]></style>
<title>Hana</title><switch><foreignObject requiredExtensions="&ns_ai;" x="0" y="0" width="1" height="1">
<i:aipgfRef xlink:href="#adobe_illustrator_pgf"/></foreignObject><g i:extraneous="self" data-name="Hana">
<defs><circle id="SVGID_1_" cx="30" cy="30" r="25"/></defs>
<clipPath id="SVGID_2_"><use xlink:href="#SVGID_1_" style="overflow:visible;"/></clipPath>
<rect class="st0" width="50" height="40"/><polygon style="&st1;" points="60,10 110,10 80,80"/></g></switch>
<i:aipgf id="adobe_illustrator_pgf"><![CDATA[Hana]]></i:aipgf></svg>""",
    "Figma": f"""<svg width="120" height="90" viewBox="0 0 120 90" fill="none" {NAMESPACES}>
<g filter="url(#f)"><rect x="10" y="10" width="48" height="36" fill="url(#p)"/></g>
<mask id="k" style="mask-type:alpha" maskUnits="userSpaceOnUse"><circle cx="90" cy="50" r="20" fill="#D9D9D9"/></mask>
<g mask="url(#k)"><foreignObject x="70" y="30" width="40" height="40"><div xmlns="http://www.w3.org/1999/xhtml"
style="background:conic-gradient(from 90deg,red 0deg,blue 360deg);height:100%;width:100%"></div></foreignObject></g>
<defs><filter id="f" x="0" y="0" width="80" height="70" filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB">
<feFlood flood-opacity="0" result="fix"/><feColorMatrix in="SourceAlpha" type="matrix" result="hard"
values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0"/><feOffset dy="4"/><feGaussianBlur stdDeviation="2"/>
<feComposite in2="hard" operator="out"/><feBlend mode="normal" in="SourceGraphic" result="shape"/></filter>
<pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">
<use xlink:href="#i" transform="scale(0.125 0.1667)"/></pattern>
<image id="i" data-name="Hana.png" width="8" height="6" preserveAspectRatio="none" xlink:href="{PHOTO}"/>
</defs></svg>""",
    "draw.io": f"""<svg {NAMESPACES} width="121px" height="91px" viewBox="-0.5 -0.5 121 91"
content="&lt;mxfile agent=&quot;Hana&quot;/&gt;" style="background-color: rgb(255, 255, 200);">
<defs><style type="text/css">@import url(https://fonts.invalid/css2?family=Hana:wght@400;500);&#xa;
@font-face {{ font-family: "A"; src: url("https://fonts.invalid/Hana.woff"); }} b {{ color: red }}</style></defs>
<g data-cell-id="1"><a xlink:href="https://school.invalid/Hana"><rect width="120" height="60" fill="#dae8fc"
stroke="#6c8ebf" pointer-events="all"/></a><switch><foreignObject width="100%" height="100%"
style="overflow: visible;" requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility">
<div xmlns="http://www.w3.org/1999/xhtml"
style="display: flex; justify-content: center; width: 118px; padding-top: 10px;"><div>Five <b>and</b><br/>
<font color="#008000" face="serif">three</font></div></div></foreignObject>
<text x="60" y="34">Five...</text></switch></g>
<switch><g requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"/>
<a xlink:href="https://www.drawio.invalid/doc" target="_blank">
<text y="80">Text is not SVG</text></a></switch></svg>""",
    "PowerPoint": f"""<svg width="120" height="90" {NAMESPACES} xml:space="preserve" overflow="hidden"><defs>
<clipPath id="clip0"><rect x="300" y="200" width="120" height="90"/></clipPath>
<image width="8" height="6" xlink:href="{PHOTO}" preserveAspectRatio="none" id="img1"></image></defs>
<g clip-path="url(#clip0)" transform="translate(-300 -200)"><path d="M305 205h90v40h-90Z" stroke="#2F528F"
stroke-width="2" stroke-miterlimit="8" fill="#4472C4" fill-rule="evenodd"/>
<use width="100%" height="100%" xlink:href="#img1" transform="matrix(4 0 0 4 305 255)"></use>
<text fill="#FFFFFF" font-family="Calibri,Calibri_MSFontService,sans-serif" font-weight="400" font-size="24"
transform="translate(310 235)">5<tspan font-size="24" x="20" y="0">-3</tspan></text></g></svg>""",
}
