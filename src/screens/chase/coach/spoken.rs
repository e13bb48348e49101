//! The marks of a hint for a screen reader. These words are never drawn.

crate::phrases! {
    Explained;

    Arrows: "箭头：{0}", "Arrows: {0}";
    GoldArrows: "金色箭头：{0}", "Gold arrows: {0}";
    WhiteArrows: "白色箭头：{0}", "White arrows: {0}";
    Ghost: "官兵的影子在{0}", "His ghost is at {0}";
    Mark: "感叹号在{0}", "The exclamation mark is at {0}";
    Stops: "问号处要停下看官兵：{0}", "Stop and watch him at the question mark: {0}";
    Ring: "亮起的环依次经过：{0}", "The lit ring, in order: {0}";
}
