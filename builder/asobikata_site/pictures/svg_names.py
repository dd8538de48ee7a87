"""What may stay in a published drawing. Nothing here runs a script, and none of it is an editor's own."""


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


SVG, XHTML = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xhtml"
XLINK, MATHML = "http://www.w3.org/1999/xlink", "http://www.w3.org/1998/Math/MathML"

ELEMENTS = {
    SVG: _names("""
        svg g defs symbol use switch a view style image foreignObject path rect circle ellipse line polyline polygon
        text tspan textPath linearGradient radialGradient stop pattern clipPath mask marker
        filter feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting
        feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage
        feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence
        animate animateMotion animateTransform mpath set
    """),
    # draw.io writes its labels in HTML, and Figma its blurs and angular gradients.
    XHTML: _names("""
        body div span p br hr a b i u s em strong strike sub sup small big font center code pre blockquote style img
        h1 h2 h3 h4 h5 h6 ul ol li table caption colgroup col thead tbody tfoot tr th td ruby rb rt rp
    """),
    MATHML: frozenset(),  # It would show, so it is refused rather than passed over.
}
# These draw nothing in a browser. Nor does any element of an editor's own namespace.
UNSEEN = _names("metadata title desc script color-profile cursor font font-face")

ATTRIBUTES = _names("""
    id class style lang xml:lang xml:space systemLanguage media type viewBox preserveAspectRatio
    x y z x1 y1 x2 y2 cx cy r rx ry fx fy fr dx dy width height d points pathLength rotate
    transform transform-origin transform-box display visibility overflow opacity color isolation mix-blend-mode
    fill fill-opacity fill-rule stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin
    stroke-miterlimit stroke-opacity stroke-width paint-order vector-effect
    clip clip-path clip-rule clipPathUnits mask mask-type maskUnits maskContentUnits
    marker marker-start marker-mid marker-end markerUnits markerWidth markerHeight refX refY orient
    offset stop-color stop-opacity gradientUnits gradientTransform spreadMethod
    patternUnits patternContentUnits patternTransform
    color-interpolation color-interpolation-filters color-rendering image-rendering shape-rendering text-rendering
    font font-family font-size font-size-adjust font-stretch font-style font-variant font-weight
    alignment-baseline baseline-shift dominant-baseline direction unicode-bidi writing-mode white-space
    glyph-orientation-horizontal glyph-orientation-vertical kerning letter-spacing word-spacing
    text-anchor text-decoration textLength lengthAdjust startOffset method spacing side
    filter filterUnits primitiveUnits in in2 result mode operator values k1 k2 k3 k4 stdDeviation edgeMode radius scale
    flood-color flood-opacity lighting-color tableValues slope intercept amplitude exponent order kernelMatrix divisor
    bias targetX targetY kernelUnitLength preserveAlpha surfaceScale diffuseConstant specularConstant specularExponent
    azimuth elevation pointsAtX pointsAtY pointsAtZ limitingConeAngle xChannelSelector yChannelSelector
    baseFrequency numOctaves seed stitchTiles
    attributeName attributeType begin dur end min max restart repeatCount repeatDur calcMode keyTimes keySplines
    keyPoints from to by additive accumulate path
    align valign dir face size bgcolor border cellpadding cellspacing colspan rowspan span start nowrap
""")
