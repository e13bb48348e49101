//! The words of Planes for a screen reader. They are never drawn, so the fonts need not hold them.

crate::phrases! {
    Told;

    Opponent: "对手：{0}（{1}）", "Opponent: {0} ({1})";
    MenuKeys: "方向键选择对手，回车开始", "Arrows choose the opponent, and Enter starts";
    PlaneAt: "机头 {0}，{1}", "head at {0}, {1}";
    Holding: "手中：{0}", "Holding: {0}";
    Aim: "瞄准 {0}", "Aiming at {0}";
    Cursor: "光标在 {0}", "Cursor at {0}";
    Standing: "已击毁 {0} 架，损失 {1} 架", "Destroyed {0}, lost {1}";
    PlacingKeys: "方向键或字母加数字选格，空格拿起或放下，R 旋转，N 自动放置，回车确认", "Arrows, or a letter and a digit, pick a cell. Space lifts or drops, R rotates, N places all, and Enter confirms";
    BattleKeys: "方向键或字母加数字瞄准，回车开火", "Arrows, or a letter and a digit, aim. Enter fires";
    ResultKeys: "R 继续，V 复盘，Esc 菜单", "R goes on, V reviews, and Escape leads to the menu";
    ReviewKeys: "左右方向键逐发查看，Esc 返回", "Left and Right step, and Escape goes back";
    Likeliest: "最可能的机头：{0}，概率 {1}%", "Likeliest head: {0}, {1}%";
    Avatar: "头像 {0}", "Avatar {0}";
    Connected: "{0} 在线", "{0} is connected";
    NotConnected: "{0} 不在线", "{0} is not connected";
    OnlineSeat: "联机：有未完成的对局", "Online: your seat is kept";
    Unread: "聊天：{0} 条新消息", "Chat: {0} new";
    About: "关于 {0}", "About {0}";
    Chosen: "已选：{0}", "Chosen: {0}";
}
