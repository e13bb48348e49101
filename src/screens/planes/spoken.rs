//! The words of Planes for a screen reader. They are never drawn, so the fonts need not hold them.

crate::phrases! {
    Told;

    Opponent: "对手：{}（{}）", "Opponent: {} ({})";
    MenuKeys: "方向键选择对手，回车开始", "Arrows choose the opponent, and Enter starts";
    PlaneAt: "机头 {}，{}", "head at {}, {}";
    Holding: "手中：{}", "Holding: {}";
    Aim: "瞄准 {}", "Aiming at {}";
    Cursor: "光标在 {}", "Cursor at {}";
    Standing: "已击毁 {} 架，损失 {} 架", "Destroyed {}, lost {}";
    PlacingKeys: "方向键或字母加数字选格，空格拿起或放下，R 旋转，N 自动放置，回车确认", "Arrows, or a letter and a digit, pick a cell. Space lifts or drops, R rotates, N places all, and Enter confirms";
    BattleKeys: "方向键或字母加数字瞄准，回车开火", "Arrows, or a letter and a digit, aim. Enter fires";
    ResultKeys: "R 继续，V 复盘，Esc 菜单", "R goes on, V reviews, and Escape leads to the menu";
    ReviewKeys: "左右方向键逐发查看，Esc 返回", "Left and Right step, and Escape goes back";
    Likeliest: "最可能的机头：{}，概率 {}%", "Likeliest head: {}, {}%";
    Avatar: "头像 {}", "Avatar {}";
    Connected: "{} 在线", "{} is connected";
    NotConnected: "{} 不在线", "{} is not connected";
    OnlineSeat: "联机：有未完成的对局", "Online: your seat is kept";
    Unread: "聊天：{} 条新消息", "Chat: {} new";
    About: "关于 {}", "About {}";
    Chosen: "已选：{}", "Chosen: {}";
}
