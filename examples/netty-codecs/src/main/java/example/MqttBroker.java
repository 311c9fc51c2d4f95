package example;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.mqtt.MqttConnectMessage;
import io.netty.handler.codec.mqtt.MqttConnectReturnCode;
import io.netty.handler.codec.mqtt.MqttDecoder;
import io.netty.handler.codec.mqtt.MqttEncoder;
import io.netty.handler.codec.mqtt.MqttMessage;
import io.netty.handler.codec.mqtt.MqttMessageBuilders;
import io.netty.handler.codec.mqtt.MqttMessageType;
import io.netty.handler.codec.mqtt.MqttPublishMessage;
import io.netty.handler.codec.mqtt.MqttQoS;
import io.netty.handler.codec.mqtt.MqttSubscribeMessage;
import io.netty.handler.codec.mqtt.MqttTopicSubscription;
import io.netty.handler.timeout.ReadTimeoutHandler;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The smallest part of an MQTT broker: exact topics, at most once, with a keep-alive. */
public final class MqttBroker extends ChannelInitializer<SocketChannel> {
  private final Map<Channel, Set<String>> topics = new ConcurrentHashMap<>();

  @Override
  protected void initChannel(SocketChannel channel) {
    channel.pipeline().addLast(new MqttDecoder(), MqttEncoder.INSTANCE, new Session());
    channel.closeFuture().addListener(closed -> topics.remove(channel));
  }

  private final class Session extends SimpleChannelInboundHandler<MqttMessage> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, MqttMessage message) {
      if (message instanceof MqttConnectMessage connect) {
        long patience = connect.variableHeader().keepAliveTimeSeconds() * 1500L;
        context.pipeline().addFirst(new ReadTimeoutHandler(patience, MILLISECONDS));
        context.writeAndFlush(
            MqttMessageBuilders.connAck()
                .returnCode(MqttConnectReturnCode.CONNECTION_ACCEPTED)
                .build());
      } else if (message instanceof MqttSubscribeMessage subscribe) {
        MqttMessageBuilders.SubAckBuilder ack =
            MqttMessageBuilders.subAck().packetId(subscribe.variableHeader().messageId());
        for (MqttTopicSubscription wanted : subscribe.payload().topicSubscriptions()) {
          topics
              .computeIfAbsent(context.channel(), first -> ConcurrentHashMap.newKeySet())
              .add(wanted.topicFilter());
          ack.addGrantedQos(MqttQoS.AT_MOST_ONCE);
        }
        context.writeAndFlush(ack.build());
      } else if (message instanceof MqttPublishMessage publish) {
        topics.forEach(
            (subscriber, wanted) -> {
              if (wanted.contains(publish.variableHeader().topicName())) {
                subscriber.writeAndFlush(publish.retainedDuplicate());
              }
            });
      } else if (message.decoderResult().isFailure()) {
        context.close();
      } else if (message.fixedHeader().messageType() == MqttMessageType.PINGREQ) {
        context.writeAndFlush(MqttMessage.PINGRESP);
      }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable fault) {
      context.close();
    }
  }
}
