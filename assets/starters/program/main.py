"""Catch the apples. Move with the arrow keys, the mouse or a finger."""

import random

import pygame

WIDTH, HEIGHT = 640, 480
BASKET_SPEED = 8  # Change a number or a colour, and press Run again.
APPLES = 3
SKY, GRASS, INK = "#bfe0e6", "#8fc06c", "#302a24"


class Basket:
    def __init__(self) -> None:
        self.rect = pygame.Rect(0, 0, 110, 40)
        self.rect.midbottom = (WIDTH // 2, HEIGHT - 20)

    def move(self) -> None:
        keys = pygame.key.get_pressed()
        step = (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]) * BASKET_SPEED
        if pygame.mouse.get_pressed()[0]:
            distance = pygame.mouse.get_pos()[0] - self.rect.centerx
            step = max(-BASKET_SPEED, min(distance, BASKET_SPEED))
        self.rect.x += step
        self.rect.clamp_ip((0, 0, WIDTH, HEIGHT))

    def draw(self, screen: pygame.Surface) -> None:
        pygame.draw.rect(screen, "#b08355", self.rect, border_radius=14)
        pygame.draw.rect(screen, "#82603d", (self.rect.x - 5, self.rect.y, self.rect.width + 10, 12), 0, 6)


class Apple:
    def __init__(self) -> None:
        self.rect = pygame.Rect(0, 0, 32, 32)
        self.start_again()

    def start_again(self) -> None:
        self.rect.center = (random.randint(30, WIDTH - 30), random.randint(-200, -20))
        self.speed = random.randint(2, 4)

    def move(self) -> None:
        self.rect.y += self.speed
        if self.rect.top > HEIGHT:
            self.start_again()

    def draw(self, screen: pygame.Surface) -> None:
        pygame.draw.aacircle(screen, "#d5493c", self.rect.center, 16)
        pygame.draw.ellipse(screen, "#3f8a66", (self.rect.centerx, self.rect.top - 5, 14, 8))


def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.display.set_caption("Catch the apples")
    font = pygame.font.Font(None, 48)
    clock = pygame.time.Clock()
    basket = Basket()
    apples = [Apple() for _ in range(APPLES)]
    score = 0

    running = True
    while running:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                running = False

        basket.move()
        for apple in apples:
            apple.move()
            if apple.rect.colliderect(basket.rect):
                score += 1
                apple.start_again()

        screen.fill(SKY)
        screen.fill(GRASS, (0, HEIGHT - 40, WIDTH, 40))
        for apple in apples:
            apple.draw(screen)
        basket.draw(screen)
        screen.blit(font.render(f"Apples: {score}", True, INK), (20, 16))
        pygame.display.flip()
        clock.tick(60)

    pygame.quit()


if __name__ == "__main__":
    main()
