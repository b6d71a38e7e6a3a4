# Model-made, and not yet read by a native speaker.
roster.doubt-capitals: Tumechukua maneno ya herufi kubwa kuwa majina ya ukoo, na kutanguliza kila jina la kwanza.
